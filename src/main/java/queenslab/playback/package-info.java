/** Players: commands go in, and paced, immutable frames come out. */
@NullMarked
package queenslab.playback;

import org.jspecify.annotations.NullMarked;
