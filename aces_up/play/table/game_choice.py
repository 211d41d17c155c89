"""Which game the player has chosen, and the changes of settings that choose another."""

from aces_up.model.game_kind import GameKind
from aces_up.model.settings import Settings
from aces_up.play.table.events import ChangeSetting
from aces_up.play.table.state import TableState


def current_game(state: TableState) -> GameKind:
    """The game that the player is playing."""
    return GameKind.of(state.cards.rules)


def remember_rules(settings: Settings, rules: str) -> list[ChangeSetting]:
    """The changes of settings that make later games use these rules.

    A switch to Firing Squad keeps Classic's rule set in `house_rules`.
    """
    if rules == settings.rules:
        return []
    if GameKind.of(rules) is GameKind.CLASSIC:
        return [ChangeSetting("rules", rules)]
    return [ChangeSetting("house_rules", settings.rules_of(GameKind.CLASSIC)), ChangeSetting("rules", rules)]


def change_house_rules(settings: Settings, rules: str) -> ChangeSetting:
    """The change of settings that sets Classic's rule set, without switching between the two games."""
    plays_classic = GameKind.of(settings.rules) is GameKind.CLASSIC
    return ChangeSetting("rules" if plays_classic else "house_rules", rules)
