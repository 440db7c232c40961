/** The server’s edge: trusted proxies, health checks and metrics. */
@NullMarked
package hosting;

import org.jspecify.annotations.NullMarked;
