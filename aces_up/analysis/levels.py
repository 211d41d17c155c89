"""An alias of `deals.levels`, kept because a release documented this module's name."""

from aces_up.analysis.deals.levels import Level, find_deal, level_of

__all__ = ["Level", "find_deal", "level_of"]
