/** What surrounds every page: the header, the language, the assets and the error pages. */
@NullMarked
package queenslab.ui.shell;

import org.jspecify.annotations.NullMarked;
