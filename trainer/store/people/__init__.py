"""Teachers, classes and pupils, and what is set for them."""
