/** The scenarios of the capacity benchmark. */
@NullMarked
package queenslab.bench.capacity;

import org.jspecify.annotations.NullMarked;
