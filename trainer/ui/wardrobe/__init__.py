"""Spending tokens on a pawn, and the rivals that they bring."""
