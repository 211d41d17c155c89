"""Keys as the player sees them: in the footer, over the piles, and inside sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aces_up.messages.locale import _, pgettext
from aces_up.play.commands import COMMANDS, PLACE_COMMANDS, use_of
from aces_up.play.keymap import keymap_for
from aces_up.play.state import RESERVE, Place, TableState

Tone = Literal["ink", "faint", "key", "good", "bad"]  # a colour of the palette

_AT_THE_RIGHT = ("undo", "cancel", "new", "help", "quit")


class Sentence(NamedTuple):
    text: str = ""  # Keys stand between backticks.
    tone: Tone = "ink"
    command: str | None = None  # for a click on it


class FooterKey(NamedTuple):
    key: str
    label: str
    command: str
    rank: int = 0  # Where there is no room for all, the highest ranks go first.
    right: bool = False  # At the right, keys stay where they are when those at the left change.


def key_label(key: str) -> str:
    return _("space") if key == "space" else {"left": "←", "right": "→", "escape": "esc"}.get(key, key)


def key_for(command: str, state: TableState) -> str:
    """Empty if the player has given its key to another command."""
    return next(map(key_label, keymap_for(state.settings).keys[command]), "")


def all_keys_for(command: str, state: TableState) -> str:
    return " ".join(map(key_label, keymap_for(state.settings).keys[command]))


def pile_keys(state: TableState, with_reserve: bool = True) -> str:
    keys = [
        key_for(command, state)
        for command in PLACE_COMMANDS[: RESERVE + (with_reserve and state.game.rules.reserve)]
    ]
    return f"1-{len(keys)}" if keys == list("12345")[: len(keys)] else " ".join(keys)


def footer(state: TableState) -> tuple[FooterKey, ...]:
    return tuple(
        FooterKey(
            pile_keys(state) if name == "pile_1" else key_for(name, state),
            _(use.label),
            "play" if name == "pile_1" else name,
            use.rank,
            name in _AT_THE_RIGHT,
        )
        for name in COMMANDS
        if (use := use_of(name, state)) and use.label
    )


def with_keys(text: str, state: TableState, **values: object) -> str:
    """Fills a sentence in. A placeholder that is the name of a command becomes its key."""
    return text.format_map(_Keys(state, values))


def place_keys(places: Sequence[Place], state: TableState) -> str:
    *others, last = (_in_a_sentence(PLACE_COMMANDS[place], state) for place in places)
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last


class _Keys(dict[str, object]):
    def __init__(self, state: TableState, values: dict[str, object]) -> None:
        super().__init__(values)
        self._table = state

    def __missing__(self, command: str) -> str:
        return _in_a_sentence(command, self._table)


def _in_a_sentence(command: str, state: TableState) -> str:
    is_space = keymap_for(state.settings).keys[command][:1] == ("space",)
    return "`{}`".format(pgettext("after 'press'", "space") if is_space else key_for(command, state) or "–")
