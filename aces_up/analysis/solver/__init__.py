"""The exact solver, which sees the order of the stock."""

from aces_up.analysis.solver.answers import Limit, Result, Solution
from aces_up.analysis.solver.search import solve

__all__ = ["Limit", "Result", "Solution", "solve"]
