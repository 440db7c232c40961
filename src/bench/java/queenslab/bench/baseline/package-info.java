/** What the explorer is compared with: a plain view with a thread a user, a push a step and a bare board. */
@NullMarked
package queenslab.bench.baseline;

import org.jspecify.annotations.NullMarked;
