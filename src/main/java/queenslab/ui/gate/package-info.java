/** Who gets a page when the server is full, and when pages and sessions end. */
@NullMarked
package queenslab.ui.gate;

import org.jspecify.annotations.NullMarked;
