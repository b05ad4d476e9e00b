"""Pages that stand in a notebook among prose and other pages."""
