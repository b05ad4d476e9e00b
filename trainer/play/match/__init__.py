"""A match at a table: seating, dealing, its clock and its log."""
