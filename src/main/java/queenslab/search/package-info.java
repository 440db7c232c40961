/** Boards, the searches over them, and timelines that reach any step of a search. */
@NullMarked
package queenslab.search;

import org.jspecify.annotations.NullMarked;
