"""What a player keeps: saved games, the statistics derived from them, and settings."""
