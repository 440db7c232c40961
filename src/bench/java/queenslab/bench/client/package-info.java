/** A load client that speaks Vaadin's protocol to a server of its own, on loopback. */
@NullMarked
package queenslab.bench.client;

import org.jspecify.annotations.NullMarked;
