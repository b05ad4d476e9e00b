"""What effort earns, and what it is spent on: see docs/programmer/rewards.md."""
