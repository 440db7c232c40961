package queenslab.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Every variable in the table of settings reaches its field. */
class SettingsTest {
    private static final String SECRET = "a${spring.application.name}b${x:y}c\\${d}";

    private static ApplicationContextRunner withVariables(Map<String, Object> variables) {
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        return new ApplicationContextRunner()
                .withInitializer(context -> context.getEnvironment()
                        .getPropertySources()
                        .replace(name, new SystemEnvironmentPropertySource(name, variables)))
                .withPropertyValues("spring.application.name=queens-lab")
                .withUserConfiguration(SettingsSetup.class);
    }

    @Test
    void theSiteIsReadFromItsVariables() {
        withVariables(Map.of(
                        "QUEENS_PUBLIC_URL",
                        " https://example.edu/queens/ ",
                        "QUEENS_TRUSTED_PROXIES",
                        "10.1.2.* ::1",
                        "QUEENS_FRAME_HOSTS",
                        "https://a.example.edu/, *.example.org",
                        "QUEENS_METRICS_TOKEN",
                        SECRET,
                        "QUEENS_MAX_VISITORS",
                        " 750",
                        "QUEENS_DELETE_LABS_AFTER_DAYS",
                        "365"))
                .run(server -> assertThat(server.getBean(SiteSettings.class))
                        .isEqualTo(new SiteSettings(
                                "https://example.edu/queens",
                                List.of("10.1.2.*", "0:0:0:0:0:0:0:1"),
                                List.of("https://a.example.edu", "*.example.org"),
                                new Secret(SECRET),
                                750,
                                365,
                                10))
                        .asString()
                        .doesNotContain(SECRET));
    }

    @Test
    void theProgramsAreHiddenOnlyIfThatIsAskedFor() {
        withVariables(Map.of())
                .run(server -> assertThat(server.getBean(TeachingSettings.class).hidePrograms())
                        .isFalse());
        withVariables(Map.of("QUEENS_HIDE_PROGRAMS", "true"))
                .run(server -> assertThat(server.getBean(TeachingSettings.class).hidePrograms())
                        .isTrue());
        withVariables(Map.of("QUEENS_HIDE_PROGRAMS", "always"))
                .run(server ->
                        assertThat(server).getFailure().rootCause().hasMessageStartingWith("QUEENS_HIDE_PROGRAMS"));
    }

    @Test
    void theWaysInAreReadFromTheirVariables() {
        withVariables(Map.of(
                        "QUEENS_ADMIN_USERNAME",
                        "head",
                        "QUEENS_ADMIN_PASSWORD",
                        " " + SECRET,
                        "QUEENS_RECOVER_USERNAME",
                        "kim",
                        "QUEENS_OIDC_ISSUER",
                        "https://login.example.edu",
                        "QUEENS_OIDC_CLIENT_ID",
                        "queens",
                        "QUEENS_OIDC_CLIENT_SECRET",
                        SECRET,
                        "QUEENS_OIDC_CLAIM",
                        "uid",
                        "QUEENS_OIDC_NAME",
                        "Campus",
                        "QUEENS_OIDC_TRUST_EMAIL",
                        "TRUE"))
                .run(server -> {
                    assertThat(server.getBean(AccountSettings.class))
                            .isEqualTo(new AccountSettings(
                                    new AccountSettings.Admin("head", new Secret(" " + SECRET)), "kim"));
                    assertThat(server.getBean(IdentityProvider.class))
                            .isEqualTo(new IdentityProvider(
                                    "https://login.example.edu", "queens", new Secret(SECRET), "uid", "Campus", true));
                });
    }

    @Test
    void noVariableIsNeeded() {
        withVariables(Map.of()).run(server -> {
            assertThat(server.getBean(SiteSettings.class))
                    .isEqualTo(new SiteSettings("", List.of(), List.of(), new Secret(""), null, 0, 10));
            assertThat(server.getBean(AccountSettings.class).admin().password().value())
                    .isEmpty();
            assertThat(server.getBean(IdentityProvider.class).isSet()).isFalse();
        });
    }
}
