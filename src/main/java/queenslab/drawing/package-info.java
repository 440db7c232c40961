/** What boards, trees and charts show, and their SVG. */
@NullMarked
package queenslab.drawing;

import org.jspecify.annotations.NullMarked;
