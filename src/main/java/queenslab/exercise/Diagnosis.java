package queenslab.exercise;

import java.util.List;

/** Matches answers against what each belief would do. */
final class Diagnosis {
    private Diagnosis() {}

    /** The beliefs that lead to exactly this answer. */
    static List<Belief> giving(Task task, Answer answer) {
        return task.beliefs().stream()
                .filter(belief -> task.answerOf(belief).equals(answer))
                .toList();
    }

    /** Whether at least so many beliefs lead to a wrong answer, and none of those could be taken for another. */
    static boolean tellsApart(Task task, int fewestExposed) {
        int exposed = 0;
        for (Belief belief : task.beliefs()) {
            Verdict verdict = task.mark(task.answerOf(belief));
            if (!verdict.isRight()) {
                if (!verdict.beliefs().equals(List.of(belief))) {
                    return false;
                }
                exposed++;
            }
        }
        return exposed >= fewestExposed;
    }

    static boolean tellsAllApart(Task task) {
        return tellsApart(task, task.beliefs().size());
    }
}
