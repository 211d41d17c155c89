"""The rule sets. `Position` gives their switches a meaning."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    must_discard: bool = True  # before anything else
    must_fill: bool = True  # before a deal, while a move into a gap would uncover a card
    aces_only: bool = False  # nothing else may enter a gap
    slides: bool = True  # a card that is alone on its pile may move
    reserve: bool = False  # a cell beside the piles holds any one card; never with must_discard


CLASSIC = Rules("classic")
RELAXED = Rules("relaxed", must_discard=False, must_fill=False)
OPEN_GAPS = Rules("open-gaps", must_fill=False, slides=False)
ACES_ONLY = Rules("aces-only", aces_only=True)
FIRING_SQUAD = Rules("firing-squad", must_discard=False, must_fill=False, reserve=True)

RULE_SETS = {rules.name: rules for rules in (CLASSIC, RELAXED, OPEN_GAPS, ACES_ONLY, FIRING_SQUAD)}
