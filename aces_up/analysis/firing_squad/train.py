"""Rebuilds the weights of Firing Squad's coach: `python -m aces_up.analysis.firing_squad.train`."""

from aces_up.analysis.training import firing_squad, fitting

if __name__ == "__main__":
    fitting.run_command(firing_squad.METHOD)
