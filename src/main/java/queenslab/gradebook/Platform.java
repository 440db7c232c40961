package queenslab.gradebook;

import java.util.List;

/** A learning platform that imports marks. */
public enum Platform {
    MOODLE,
    CANVAS,
    BLACKBOARD;

    /** What it can know people by, the likeliest first. Canvas has no choice to make: it tries each id in turn. */
    public List<Field> keys() {
        return switch (this) {
            case MOODLE -> List.of(Field.EMAIL, Field.STUDENT_ID, Field.USERNAME);
            case CANVAS -> List.of(Field.CANVAS_ID);
            case BLACKBOARD -> List.of(Field.USERNAME, Field.STUDENT_ID, Field.EMAIL);
        };
    }
}
