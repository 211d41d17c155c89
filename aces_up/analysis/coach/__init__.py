"""The coach: it sees only a `View`, and says what is wise. Importing it loads numpy."""

from aces_up.analysis.coach.hints import Choice, advise, chances, choices, is_trained, outlook
from aces_up.analysis.coach.plan import play_row

__all__ = ["Choice", "advise", "chances", "choices", "is_trained", "outlook", "play_row"]
