"""The docs of a release named this module, so it stays as another name for `deals.levels`."""

from aces_up.analysis.deals.levels import Level, find_deal, level_of

__all__ = ["Level", "find_deal", "level_of"]
