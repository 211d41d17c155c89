"""The review of a game: the coach judges each choice, and the solver says what was possible."""
