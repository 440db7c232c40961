/**
 * Counts solutions as fast as it can, without showing its work. {@link queenslab.counting.SolutionCounter#count(int,
 * int)} is the only Java API on offer; the other public types here serve the application's own pages.
 */
@NullMarked
package queenslab.counting;

import org.jspecify.annotations.NullMarked;
