package queenslab.bench.baseline;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Push;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.actuate.autoconfigure.security.servlet.ManagementWebSecurityAutoConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration;
import org.springframework.boot.autoconfigure.security.servlet.SecurityAutoConfiguration;

/** Spring Boot and Vaadin on their defaults, with no database and no security, serving {@link BaselineView}. */
@Push
@SpringBootApplication(
        exclude = {
            DataSourceAutoConfiguration.class,
            SecurityAutoConfiguration.class,
            ManagementWebSecurityAutoConfiguration.class
        },
        excludeName = "com.vaadin.flow.spring.SpringSecurityAutoConfiguration")
public class BaselineServer implements AppShellConfigurator {
    public static void main(String[] args) {
        SpringApplication.run(
                BaselineServer.class,
                "--spring.config.name=none",
                "--server.tomcat.max-keep-alive-requests=-1",
                "--vaadin.productionMode=true",
                "--vaadin.allowed-packages=com.vaadin,queenslab.bench.baseline");
    }
}
