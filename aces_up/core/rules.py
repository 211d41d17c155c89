"""The rule sets, as switches. `Position` implements what each switch means."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    must_discard: bool = True  # a beaten card must be discarded before any other move
    must_fill: bool = True  # no deal is allowed while a move into a gap would uncover a card
    aces_only: bool = False  # only aces may move into a gap
    slides: bool = True  # a card that is alone on its pile may move into a gap
    # a cell beside the piles can hold any one card; not to be combined with must_discard
    reserve: bool = False


CLASSIC = Rules("classic")
RELAXED = Rules("relaxed", must_discard=False, must_fill=False)
OPEN_GAPS = Rules("open-gaps", must_fill=False, slides=False)
ACES_ONLY = Rules("aces-only", aces_only=True)
FIRING_SQUAD = Rules("firing-squad", must_discard=False, must_fill=False, reserve=True)

RULE_SETS = {rules.name: rules for rules in (CLASSIC, RELAXED, OPEN_GAPS, ACES_ONLY, FIRING_SQUAD)}
