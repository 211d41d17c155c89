"""Trains the network: each game has its own self-play, and `fitting` learns from either.

The games are seeded shuffles, never numbered deals, so the numbered deals stay fair for measuring.
"""
