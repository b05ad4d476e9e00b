"""What pupils have done: attempts, sittings and matches."""
