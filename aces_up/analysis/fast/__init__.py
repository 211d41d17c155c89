"""Fast copies of the rules, for searches and self-play. The tests compare them with the core."""
