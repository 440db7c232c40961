/** The page that checks a program's output, and its panel, which other pages can hold too. */
@NullMarked
package queenslab.ui.check;

import org.jspecify.annotations.NullMarked;
