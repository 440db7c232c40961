package queenslab;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The server. */
@SpringBootApplication
public class QueensLab {
    public static void main(String[] args) {
        SpringApplication.run(QueensLab.class, args);
    }
}
