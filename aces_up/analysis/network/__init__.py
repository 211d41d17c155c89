"""The small neural network that evaluates a board, with its inputs and weights. Loads numpy."""
