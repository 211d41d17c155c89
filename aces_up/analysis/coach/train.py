"""The first release documented `python -m aces_up.analysis.coach.train`. It equals `training.train`."""

from aces_up.analysis.training import classic, fitting

if __name__ == "__main__":
    fitting.run_command(classic.METHOD)
