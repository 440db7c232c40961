/** Signing in, the rules of access, and the pages that manage accounts. */
@NullMarked
package queenslab.ui.account;

import org.jspecify.annotations.NullMarked;
