"""The one screen. A game, a puzzle, the guide and a replay differ only in its state."""
