"""Trains the network: each game has its own self-play module, and `fitting` learns from either.

Training uses seeded shuffles, never numbered deals, so benchmarks on numbered deals use unseen games.
"""
