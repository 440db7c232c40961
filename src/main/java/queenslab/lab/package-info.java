/** Labs, their seats, answers and live state. Staff start from {@link Labs}, and students from {@link Seating}. */
@NullMarked
package queenslab.lab;

import org.jspecify.annotations.NullMarked;
