/** The server’s edge: trusted proxies, health checks and metrics. */
@NullMarked
package queenslab.hosting;

import org.jspecify.annotations.NullMarked;
