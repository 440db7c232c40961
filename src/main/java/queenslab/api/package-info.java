/** The read-only HTTP routes under /api. */
@NullMarked
package queenslab.api;

import org.jspecify.annotations.NullMarked;
