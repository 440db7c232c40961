package queenslab.ui.teach;

import static queenslab.ui.kit.Words.text;

import queenslab.lab.Activity;
import queenslab.lab.Item;
import queenslab.lab.Lab;
import queenslab.lab.Score;
import queenslab.lab.Student;

/** Scores as the results pages write them. */
final class ScoreWords {
    private ScoreWords() {}

    static String points(double points) {
        return text("teach.results.number", points);
    }

    /** For a cell of the table, whose legend explains the signs. */
    static String brief(Activity activity, Score score) {
        Double points = score.points();
        if (points == null) {
            return score.awaitsMarking() ? text("teach.results.toMark") : "–";
        }
        if (activity.points() == 0) {
            return score.tookPart() ? "✓" : "–";
        }
        String number = points(points) + (score.overridden() ? "*" : "");
        return score.awaitsMarking() ? text("teach.results.andToMark", number) : number;
    }

    static String full(Activity activity, Score score) {
        Double points = score.points();
        if (points == null || (activity.points() == 0 && !score.tookPart())) {
            return text(score.tookPart() ? "teach.results.awaiting" : "teach.results.noAttempt");
        }
        if (activity.points() == 0) {
            return text("teach.results.tookPart");
        }
        return text(score.overridden() ? "teach.results.overridden" : "teach.results.outOf", points, activity.points());
    }

    static String name(Student student) {
        return student.removed() ? text("teach.results.removedName", student.label()) : student.label();
    }

    static String heading(Lab lab, Item item) {
        return text(
                "teach.results.numbered",
                lab.items().indexOf(item) + 1,
                item.activity().title());
    }
}
