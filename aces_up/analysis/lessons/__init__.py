"""The lessons: which there are, and their positions."""
