package queenslab.lab;

import java.time.Instant;

/**
 * One stored answer, with all that a replay needs and nothing that says whose it is.
 *
 * @param number from 1; for a poll, the round
 */
public record Attempt(
        String id, String itemId, int number, Instant at, Question question, Response response, Marking marking) {
    /** As memory keeps it: a program's output can be long, so it stays in the database. */
    Attempt light() {
        return response instanceof Response.Output ? with(new Response.Output(""), marking) : this;
    }

    Attempt with(Response otherResponse, Marking otherMarking) {
        return new Attempt(id, itemId, number, at, question, otherResponse, otherMarking);
    }
}
