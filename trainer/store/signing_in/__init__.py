"""What signing in has to remember."""
