"""What a player keeps, with its rules: a game, an attempt at a puzzle, and the settings. No SQL, no files."""
