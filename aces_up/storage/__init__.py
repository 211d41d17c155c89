"""Stores the player's games in SQLite and their settings in TOML, and derives the statistics."""
