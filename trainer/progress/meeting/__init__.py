"""The figures on one pupil's page for a meeting."""
