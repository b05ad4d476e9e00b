"""A live lesson: its steps, its tables and the card that everyone answers."""
