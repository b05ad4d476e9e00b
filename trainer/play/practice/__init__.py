"""Practice that adapts to the pupil."""
