"""What the score bar and the footer say about the player's game."""

from functools import lru_cache

from aces_up.core.position import Status
from aces_up.storage.game import SavedGame
from aces_up.tui.keymap import Keymap, action_for
from aces_up.tui.widgets.keybar import Tip
from aces_up.words.locale import _
from aces_up.words.names import deal_name, kind_of_game, name_of


def tip(keymap: Keymap, command: str, label: str, rank: int = 0, right: bool = False) -> Tip:
    return Tip(keymap.label(command), label, action_for(command), rank, right)


def playing_tips(keymap: Keymap) -> list[Tip]:
    play = Tip(keymap.piles, _("Play"), "play", 8)
    return [play, tip(keymap, "deal", _("Deal"), 7), tip(keymap, "hint", _("Hint"), 3)]


@lru_cache(maxsize=8)  # Every move asks. A change of language brings a new keymap.
def footer(keymap: Keymap, status: Status, is_daily: bool) -> tuple[Tip, ...]:
    if status is Status.PLAYING:
        left = [*playing_tips(keymap), tip(keymap, "verdict", _("Win?"), 6)]
    else:
        left = [tip(keymap, "review", _("Review"), 3)]
        left += [tip(keymap, "best_line", _("Best line"), 6)] * (status is Status.LOST)
        left += [tip(keymap, "share", _("Copy"), 2)] * is_daily
    return (
        *left,
        tip(keymap, "stats", _("Stats"), 9),
        tip(keymap, "options", _("Options"), 10),
        tip(keymap, "undo", _("Undo"), 2, right=True),
        tip(keymap, "redo", _("Redo"), 5, right=True),
        tip(keymap, "new", _("New"), 1, right=True),
        tip(keymap, "help", _("Help"), 0, right=True),
        tip(keymap, "quit", _("Quit"), 4, right=True),
    )


def titles(game: SavedGame) -> tuple[str, ...]:
    """The longest first. Where only a part fits, it is the one that the player could not guess."""
    rules = game.state.rules.name
    kind = kind_of_game(rules, game.level)
    deal = str(game.daily) if game.daily else deal_name(game.state.deck.number)
    return f"{kind} · {deal}", *((deal, kind) if kind == name_of("classic") else (kind, name_of(rules)))
