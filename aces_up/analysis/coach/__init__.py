"""The coach gives hints without knowing the order of the stock. `answers.py` is its interface."""
