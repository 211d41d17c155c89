"""The player's settings, with their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from aces_up.model.game_kind import GameKind

PACES = ("manual", "discards", "choices")
HOUSE_RULES = GameKind.CLASSIC.rule_sets  # the ways to play Classic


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
    marks: bool = True  # whether the cards and the message show what can be played

    def rules_of(self, game: GameKind) -> str:
        """The name of the rule set by which a new deal of this game is played."""
        if self.rules in game.rule_sets:
            return self.rules
        return self.house_rules if game is GameKind.CLASSIC else game.usual_rules.name
