package queenslab.counting;

/** A request or a subscription, which its owner gives up by closing it. Closing it again does nothing. */
public interface Handle extends AutoCloseable {

    @Override
    void close();
}
