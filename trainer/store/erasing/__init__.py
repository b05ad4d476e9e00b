"""Erasing a pupil from the database and from every backup."""
