"""`python -m aces_up.analysis.coach.train` is a released command, so it stays beside the trainer's own."""

from aces_up.analysis.training.train import main

if __name__ == "__main__":
    raise SystemExit(main())
