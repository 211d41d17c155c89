"""Keys as the player sees them: in the footer, over the piles, and inside sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aces_up.messages.locale import _, pgettext
from aces_up.model.settings import Settings
from aces_up.play.derived.command_cases import available_commands
from aces_up.play.keys.commands import COMMANDS, PLACE_COMMANDS
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.state import RESERVE, Place, TableState

Tone = Literal["ink", "faint", "key", "good", "bad"]  # a colour of the palette

_COMMANDS_AT_RIGHT_OF_FOOTER = ("undo", "cancel", "new", "help", "quit")
_OPPOSITE_ARROWS = {"left": "right", "up": "down"}
_KEY_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class Sentence(NamedTuple):
    text: str = ""  # Keys stand between backticks.
    tone: Tone = "ink"
    command: str | None = None  # what a click on the sentence runs
    lead: str = ""  # the start of the text, which a panel shows in bold
    lead_tone: Tone = "key"
    step: int = 0  # its number in a list of moves; then a tab separates the move from its result
    narrower: tuple[str, ...] = ()  # for a line of a table, which is not wrapped: its shorter versions


Sentences = tuple[Sentence, ...]


class FooterKey(NamedTuple):
    key: str
    label: str
    command: str  # what a click runs, if anything
    rank: int = 0  # Where there is no room for all, the highest ranks are left out first.
    right: bool = False  # Shown at the right end, where it stays put while the keys at the left change.
    # The key and the command of the opposite arrow. It follows the label, as in "← Rows →".
    partner: tuple[str, str] | None = None


class KeyNames:
    """The names of the keys that the player's settings give to each command."""

    def __init__(self, settings: Settings, *, prefers_characters: bool = False) -> None:
        """`--text` prefers a key that is one character, where a command has one: d, not space."""
        self._keys = keymap_for(settings).keys
        self._prefers_characters = prefers_characters

    def of(self, command: str) -> str:
        """The command's first key. Empty if the player has given that key to another command."""
        return key_label(self._first_key(command))

    def all_of(self, command: str) -> str:
        return " ".join(map(key_label, self._keys[command]))

    def of_piles(self, with_reserve: bool = False) -> str:
        """The keys of all the piles: "1-4", or each by itself if the player has changed them."""
        count = RESERVE + 1 if with_reserve else RESERVE
        keys = [self.of(command) for command in PLACE_COMMANDS[:count]]
        return f"1-{len(keys)}" if keys == list("12345")[: len(keys)] else " ".join(keys)

    def one_of(self, places: Sequence[Place]) -> str:
        """The keys of these places, as in "1, 2 or 4"."""
        return either([self.in_a_sentence(PLACE_COMMANDS[place]) for place in places])

    def in_a_sentence(self, command: str) -> str:
        """The command's key between backticks, which the screen highlights. Finnish inflects "Space"."""
        if self._first_key(command) == "space":
            return "`{}`".format(pgettext("after 'press'", "Space"))
        return "`{}`".format(self.of(command) or "–")

    def fill(self, text: str, **values: object) -> str:
        """Fills a sentence in. A placeholder that is the name of a command becomes its key."""
        keys = {name: self.in_a_sentence(name) for name in COMMANDS if f"{{{name}}}" in text}
        return text.format_map(keys | values)

    def fill_to_go_on(self, text: str, **values: object) -> str:
        """Fills in a sentence whose {play} or {puzzle} opens what comes next.

        On the screen the deal key does that too, and is named in their place, as in the footer.
        """
        if not self._prefers_characters:
            values |= dict.fromkeys(("play", "puzzle"), self.in_a_sentence("deal"))
        return self.fill(text, **values)

    def _first_key(self, command: str) -> str:
        keys = self._keys[command]
        if self._prefers_characters:
            return min(keys, key=lambda key: len(key) > 1, default="")
        return keys[0] if keys else ""


def either(choices: Sequence[str]) -> str:
    *others, last = choices
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last


def key_label(key: str) -> str:
    """A key as the player reads it: "h", "Home" or "Ctrl+Z". A letter keeps its case."""
    if len(key) == 1:
        return key
    if key == "space":
        return _("Space")
    return _KEY_LABELS.get(key) or key.title()


def footer(state: TableState) -> tuple[FooterKey, ...]:
    keys = KeyNames(state.settings)
    cases = available_commands(state)
    shown = []
    for name in COMMANDS:
        case = cases.get(name)
        if not (case and case.label):
            continue
        if name == "pile_1":  # One entry stands for all the piles, so a click on it cannot play any.
            shown.append(FooterKey(keys.of_piles(state.cards.rules.reserve), _(case.label), "", case.rank))
        elif (opposite := _OPPOSITE_ARROWS.get(name)) and not cases[opposite].label:
            partner = keys.of(opposite), opposite
            shown.append(FooterKey(keys.of(name), _(case.label), name, case.rank, partner=partner))
        else:
            shown.append(
                FooterKey(keys.of(name), _(case.label), name, case.rank, name in _COMMANDS_AT_RIGHT_OF_FOOTER)
            )
    return tuple(shown)
