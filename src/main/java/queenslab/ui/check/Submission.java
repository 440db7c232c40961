package queenslab.ui.check;

import queenslab.exercise.check.ProgramOutput;

/** An output to be checked, and the words that say where it came from. */
record Submission(ProgramOutput output, String source) {}
