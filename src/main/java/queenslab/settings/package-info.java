/** Where the site keeps its data, and the address at which people reach it. */
@NullMarked
package queenslab.settings;

import org.jspecify.annotations.NullMarked;
