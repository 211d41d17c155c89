"""The coach and the players of Firing Squad, whose reserve makes it a game of its own."""
