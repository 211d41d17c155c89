"""Widgets that draw their part of the game state, and know no rules."""
