"""Keys as the player sees them: in the footer, over the piles, and inside sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aces_up.messages.locale import _, pgettext
from aces_up.model.settings import Settings
from aces_up.play.command_cases import available_commands
from aces_up.play.commands import COMMANDS, PLACE_COMMANDS
from aces_up.play.keymap import keymap_for
from aces_up.play.state import RESERVE, Place, TableState

Tone = Literal["ink", "faint", "key", "good", "bad"]  # a colour of the palette

_AT_THE_RIGHT = ("undo", "cancel", "new", "help", "quit")


class Sentence(NamedTuple):
    text: str = ""  # Keys stand between backticks.
    tone: Tone = "ink"
    command: str | None = None  # for a click on it
    lead: str = ""  # the start of the text, which a panel shows in bold
    lead_tone: Tone = "key"
    step: int = 0  # its number, if it is a step of a way; then a tab parts the move from what follows


Sentences = tuple[Sentence, ...]


class FooterKey(NamedTuple):
    key: str
    label: str
    command: str
    rank: int = 0  # Where there is no room for all, the highest ranks are left out first.
    right: bool = False  # At the right, keys stay where they are when those at the left change.


class KeyNames:
    """The names of the keys that the player's settings give to each command."""

    def __init__(self, settings: Settings, *, prefers_characters: bool = False) -> None:
        """`--text` prefers a key that is one character, where a command has one: d, not space."""
        self._keys = keymap_for(settings).keys
        self._prefers_characters = prefers_characters

    def of(self, command: str) -> str:
        """Empty if the player has given its key to another command."""
        return key_label(self._first(command))

    def all_of(self, command: str) -> str:
        return " ".join(map(key_label, self._keys[command]))

    def of_piles(self, with_reserve: bool = False) -> str:
        keys = [self.of(command) for command in PLACE_COMMANDS[: RESERVE + with_reserve]]
        return f"1-{len(keys)}" if keys == list("12345")[: len(keys)] else " ".join(keys)

    def one_of(self, places: Sequence[Place]) -> str:
        """The keys of these places, as in "1, 2 or 4"."""
        *others, last = (self.in_a_sentence(PLACE_COMMANDS[place]) for place in places)
        return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last

    def in_a_sentence(self, command: str) -> str:
        if self._first(command) == "space":
            return "`{}`".format(pgettext("after 'press'", "space"))
        return "`{}`".format(self.of(command) or "–")

    def fill(self, text: str, **values: object) -> str:
        """Fills a sentence in. A placeholder that is the name of a command becomes its key."""
        keys = {name: self.in_a_sentence(name) for name in COMMANDS if f"{{{name}}}" in text}
        return text.format_map(keys | values)

    def _first(self, command: str) -> str:
        keys = self._keys[command]
        if self._prefers_characters:
            return min(keys, key=lambda key: len(key) > 1, default="")
        return keys[0] if keys else ""


def key_label(key: str) -> str:
    return _("space") if key == "space" else {"left": "←", "right": "→", "escape": "esc"}.get(key, key)


def footer(state: TableState) -> tuple[FooterKey, ...]:
    keys, cases = KeyNames(state.settings), available_commands(state)
    shown = []
    for name in COMMANDS:
        case = cases.get(name)
        if not (case and case.label):
            continue
        if name == "pile_1":  # It stands for all the piles, and a click on it plays at the cursor.
            shown.append(
                FooterKey(keys.of_piles(state.cards.rules.reserve), _(case.label), "play", case.rank)
            )
        elif name == "left" and not cases["right"].label:  # One label stands for both arrows.
            shown.append(
                FooterKey(f"{keys.of('left')} {keys.of('right')}", _(case.label), "right", case.rank)
            )
        else:
            shown.append(FooterKey(keys.of(name), _(case.label), name, case.rank, name in _AT_THE_RIGHT))
    return tuple(shown)
