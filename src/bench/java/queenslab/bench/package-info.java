/** Benchmarks, run by {@code src/bench/run}. They are not in the jar. */
@NullMarked
package queenslab.bench;

import org.jspecify.annotations.NullMarked;
