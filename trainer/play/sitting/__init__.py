"""One pupil's run of questions, wherever they come from."""
