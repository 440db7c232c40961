/** The page for placing queens by hand, and its panel, which other pages can hold too. */
@NullMarked
package queenslab.ui.puzzle;

import org.jspecify.annotations.NullMarked;
