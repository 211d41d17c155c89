"""The player's data and its rules: games, attempts at puzzles, and settings. It has no SQL and no files."""
