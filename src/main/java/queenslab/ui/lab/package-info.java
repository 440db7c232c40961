/** The students’ side of a lab. */
@NullMarked
package queenslab.ui.lab;

import org.jspecify.annotations.NullMarked;
