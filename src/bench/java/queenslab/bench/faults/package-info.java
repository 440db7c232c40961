/** The packaged server under faults: killed, ignored, cut off and flooded. */
@NullMarked
package queenslab.bench.faults;

import org.jspecify.annotations.NullMarked;
