"""Recording, on this machine and in the natural voice, whatever the pack does not hold."""
