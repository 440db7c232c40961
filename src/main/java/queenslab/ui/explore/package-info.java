/** The explorer: one search, seen from every side. */
@NullMarked
package queenslab.ui.explore;

import org.jspecify.annotations.NullMarked;
