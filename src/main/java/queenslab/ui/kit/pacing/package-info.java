/** Sends the frames of a fast run in batches, which a script shows at their times on the same components. */
@NullMarked
package queenslab.ui.kit.pacing;

import org.jspecify.annotations.NullMarked;
