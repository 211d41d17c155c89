"""Keeps the documented command `python -m aces_up.analysis.firing_squad.train` working."""
