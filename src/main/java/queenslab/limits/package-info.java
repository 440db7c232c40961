/** Bounds on what anonymous requests may cost: threads, waiting and processor time. */
@NullMarked
package queenslab.limits;

import org.jspecify.annotations.NullMarked;
