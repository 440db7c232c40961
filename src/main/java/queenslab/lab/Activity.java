package queenslab.lab;

/**
 * One part of a lesson, as its author wrote it. Bad values throw {@link LabRefusal}.
 *
 * @param points 0 means that taking part is enough; always 0 for watching
 * @param attempts the limit; a poll takes one vote a round whatever this says
 */
public record Activity(String title, String prompt, int minutes, int points, int attempts, Content content) {
    public Activity {
        title = Limits.line(title, Limits.TITLE);
        prompt = Limits.text(prompt, Limits.PROMPT).strip();
        Limits.range(minutes, 0, Limits.MINUTES);
        Limits.range(points, 0, Limits.POINTS);
        Limits.range(attempts, 1, Limits.ATTEMPTS);
        points = content instanceof Content.Watch ? 0 : points;
    }

    public boolean isPoll() {
        return content instanceof Content.Poll;
    }

    public boolean takesAnswers() {
        return !(content instanceof Content.Watch);
    }
}
