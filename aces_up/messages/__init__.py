"""Puts typed values into the player's language, for the table and the command line alike."""
