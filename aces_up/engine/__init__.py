"""Runs the coach and the solver in child processes, so that no key waits for them."""
