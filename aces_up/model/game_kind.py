"""The two games, and which of them a rule set belongs to."""

from enum import StrEnum

from aces_up.core.rules import RULE_SETS, Rules


class GameKind(StrEnum):
    """Classic or Firing Squad. Lessons, puzzles, levels, habits and dailies all belong to one of these.

    The value is the name of the game's usual rule set.
    """

    CLASSIC = "classic"
    FIRING_SQUAD = "firing-squad"

    @classmethod
    def of(cls, rules: Rules | str) -> "GameKind":
        """The game that a rule set, or its name, belongs to."""
        rule_set = RULE_SETS[rules] if isinstance(rules, str) else rules
        return cls.FIRING_SQUAD if rule_set.reserve else cls.CLASSIC

    @property
    def usual_rules(self) -> Rules:
        """The rules of its lessons, puzzles and dailies, whatever house rules the player has chosen."""
        return RULE_SETS[self]

    @property
    def rule_sets(self) -> tuple[str, ...]:
        """The names of the rule sets by which it can be played."""
        return tuple(name for name in RULE_SETS if GameKind.of(name) is self)

    @property
    def other(self) -> "GameKind":
        return GameKind.FIRING_SQUAD if self is GameKind.CLASSIC else GameKind.CLASSIC
