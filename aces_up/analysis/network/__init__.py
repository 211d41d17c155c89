"""The small neural network that values a table, its inputs and its weights. Loads numpy."""
