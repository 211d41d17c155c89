"""Finds the positions of the lessons in real games."""
