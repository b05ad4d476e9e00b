"""Tokens, what they have bought, discoveries, and the class's goal."""
