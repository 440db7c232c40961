package queenslab;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import queenslab.playback.SolverPool;
import queenslab.search.Search;
import queenslab.search.Timelines;

/** The shared services of the packages that know nothing of Spring. */
@Configuration(proxyBeanMethods = false)
class Services {
    @Bean
    Timelines timelines() {
        Timelines timelines = new Timelines();
        // So that the first visitor finds the default search ready.
        timelines.get(Search.of(Search.DEFAULT_SIZE)).join();
        return timelines;
    }

    @Bean
    SolverPool solverPool() {
        return new SolverPool();
    }
}
