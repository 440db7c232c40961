/** Everything the application says, in the reader's language. */
@NullMarked
package queenslab.text;

import org.jspecify.annotations.NullMarked;
