"""Teaches the coach by self-play."""
