/** The practice page, and {@link queenslab.ui.practice.ExerciseView}, which shows any task on any page. */
@NullMarked
package queenslab.ui.practice;

import org.jspecify.annotations.NullMarked;
