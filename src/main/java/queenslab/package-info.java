/** Starts the application and wires its packages together. */
@NullMarked
package queenslab;

import org.jspecify.annotations.NullMarked;
