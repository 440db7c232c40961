/** The instructors’ side of a lab. */
@NullMarked
package queenslab.ui.teach;

import org.jspecify.annotations.NullMarked;
