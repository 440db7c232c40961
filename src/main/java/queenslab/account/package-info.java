/** Instructors’ accounts: who they are, their passwords, and who may manage them. */
@NullMarked
package queenslab.account;

import org.jspecify.annotations.NullMarked;
