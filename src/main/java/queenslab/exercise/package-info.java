/** Seeded tasks, their marking, and the misconceptions that explain a wrong answer. It knows no screen. */
@NullMarked
package queenslab.exercise;

import org.jspecify.annotations.NullMarked;
