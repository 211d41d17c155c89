"""The lessons: which there are, their positions, and the script that finds those in real games."""
