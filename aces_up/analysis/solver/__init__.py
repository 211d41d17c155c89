"""The exact solver, which sees the order of the stock."""

from aces_up.analysis.solver.search import solve
from aces_up.analysis.solver.solution import Limit, Result, Solution

__all__ = ["Limit", "Result", "Solution", "solve"]
