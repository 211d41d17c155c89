"""Rebuilds the weights of the classic coach: `python -m aces_up.analysis.training.train`."""

from aces_up.analysis.training import classic, fitting

if __name__ == "__main__":
    fitting.run_command(classic.METHOD)
