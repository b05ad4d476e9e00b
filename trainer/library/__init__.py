"""What a notebook calls. `trainer/__init__.py` exports it."""
