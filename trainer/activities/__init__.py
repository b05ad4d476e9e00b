"""The drills and games, a folder each. `trainer/registry.py` lists them."""
