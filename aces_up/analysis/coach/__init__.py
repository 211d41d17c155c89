"""The coach gives hints without knowing the order of the stock. The functions of `coach.py` ask it."""
