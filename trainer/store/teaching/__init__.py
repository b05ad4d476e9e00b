"""What a teacher prepares and runs: decks, set work and lessons."""
