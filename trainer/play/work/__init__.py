"""Work that is set, handed out and brought back from home."""
