package queenslab.ui.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.actuate.health.HealthEndpointGroups;
import org.springframework.boot.actuate.health.Status;
import org.springframework.boot.autoconfigure.web.ServerProperties;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ConfigurableApplicationContext;

@ExtendWith(OutputCaptureExtension.class)
class WarmUpTest extends GateServer {
    @Autowired
    private ConfigurableApplicationContext site;

    @Autowired
    private ServerProperties server;

    private WarmUp started(PageCapacity capacity, int seconds) {
        WarmUp warmUp = new WarmUp(capacity, server, Duration.ofSeconds(seconds));
        warmUp.start(new ApplicationReadyEvent(new SpringApplication(), new String[0], site, null));
        return warmUp;
    }

    @Test
    void itLeavesNoPageAndEndsWhenRealVisitorsCome(CapturedOutput log) {
        PageCapacity capacity = new PageCapacity(100);
        WarmUp warmUp = started(capacity, 600);
        await().until(() -> gauge("sessions") > 4);
        assertThat(warmUp.health().getStatus().getCode()).isEqualTo("WARMING_UP");

        IntStream.range(0, 6).forEach(page -> capacity.take(Priority.VISITOR, false));

        await().until(() -> warmUp.health().getStatus().equals(Status.UP));
        assertThat(log).contains("visits to warm up").doesNotContain("cut short", "ERROR");
        await().until(() -> gauge("viewers") == 0);
    }

    @Test
    void aServerThatRefusesItIsReadyAllTheSameAndSaysWhy(CapturedOutput log) {
        fill();
        WarmUp warmUp = started(new PageCapacity(100), 600);

        await().until(() -> warmUp.health().getStatus().equals(Status.UP));
        assertThat(log).contains("cut short", "status 503");
    }

    @Test
    void onlyTheReadinessCheckWaitsForIt(@Autowired HealthEndpointGroups groups) {
        Status warming = new Status("WARMING_UP");
        var readiness = groups.get("readiness");

        assertThat(readiness.isMember("warmUp")).isTrue();
        assertThat(readiness.getStatusAggregator().getAggregateStatus(Status.UP, warming))
                .isEqualTo(warming);
        assertThat(readiness.getHttpCodeStatusMapper().getStatusCode(warming)).isEqualTo(503);
        assertThat(groups.getPrimary().getStatusAggregator().getAggregateStatus(Status.UP, warming))
                .isEqualTo(Status.UP);
    }
}
