"""Remembers whose lessons the player has opened, and whose last.

The names in `Profile.seen` have no order, so each change of game stores one with a higher number.
"""

from aces_up.model.game_kind import GameKind
from aces_up.play.table.state import Profile, TableState


def has_opened_lessons(profile: Profile, game: GameKind) -> bool:
    return f"lessons:{game}" in profile.seen


def game_of_latest_lesson(profile: Profile) -> GameKind | None:
    changes = _changes_of_game(profile)
    return changes[-1] if changes else None


def with_lessons_opened(state: TableState, game: GameKind) -> TableState:
    changes = _changes_of_game(state.profile)
    if changes[-1:] != [game]:
        state = state.marked_seen(_name_of_change(len(changes), game))
    return state.marked_seen(f"lessons:{game}")


def _changes_of_game(profile: Profile) -> list[GameKind]:
    changes: list[GameKind] = []
    while found := [game for game in GameKind if _name_of_change(len(changes), game) in profile.seen]:
        changes.append(found[-1])
    return changes


def _name_of_change(number: int, game: GameKind) -> str:
    return f"lessons:{game}:{number}"
