"""Finds deals: the daily one, and those of a level."""
