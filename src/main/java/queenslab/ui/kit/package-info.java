/** What every page is built from: the board, the controls, and the delivery of frames. */
@NullMarked
package queenslab.ui.kit;

import org.jspecify.annotations.NullMarked;
