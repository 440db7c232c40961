/** Why the search works and what it costs: the lesson, the race of strategies, and growth by size. */
@NullMarked
package queenslab.ui.learn;

import org.jspecify.annotations.NullMarked;
