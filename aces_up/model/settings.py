"""The player's settings, with their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PACES = ("manual", "discards", "choices")
HOUSE_RULES = ("classic", "relaxed", "open-gaps", "aces-only")  # the ways to play Classic


@dataclass(frozen=True, slots=True)
class Settings:
    rules: str = "classic"
    level: str = "random"
    theme: str = "green"
    four_colours: bool = False
    language: str = "auto"
    clock: bool = True
    animations: bool = True
    pace: str = "manual"
    # The `[keys]` table as written, which `Keymap` checks.
    keys: Mapping[str, object] = field(default_factory=dict)
    house_rules: str = "classic"  # keeps Classic's rule set while `rules` is firing-squad

    @property
    def classic_rules(self) -> str:
        """The rule set by which a new deal of Classic is played."""
        return self.rules if self.rules in HOUSE_RULES else self.house_rules
