/** Reads rosters from the files that learning platforms and spreadsheets save, and writes marks for them. */
@NullMarked
package queenslab.gradebook;

import org.jspecify.annotations.NullMarked;
