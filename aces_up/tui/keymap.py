"""The commands, and the keys bound to them."""

import re
from collections.abc import Mapping
from functools import cached_property

from textual.binding import Binding, BindingType
from textual.keys import key_to_character

from aces_up.storage.errors import BadSetting, KeyTaken, StorageError, UnknownSetting
from aces_up.words.locale import _, pgettext

Keys = tuple[str, ...]

DEFAULT_KEYS: dict[str, Keys] = {
    "pile_1": ("1",),
    "pile_2": ("2",),
    "pile_3": ("3",),
    "pile_4": ("4",),
    "left": ("left",),
    "right": ("right",),
    "play": ("enter",),
    "move": ("m",),
    "cancel": ("escape",),
    "deal": ("space", "d"),
    "discard_all": ("a",),
    "undo": ("u", "ctrl+z"),
    "redo": ("r", "ctrl+y"),
    "restart": ("home",),
    "redo_all": ("end",),
    "new": ("n",),
    "hint": ("h",),
    "verdict": ("w",),
    "review": ("v",),
    "best_line": ("b",),
    "share": ("c",),
    "stats": ("s",),
    "options": ("o",),
    "guide": ("g",),
    "help": ("?", "f1"),
    "quit": ("q",),
}
ALWAYS_QUIT = ("ctrl+q", "ctrl+c")

_NAMED = (
    "space|enter|escape|tab|backspace|delete|insert|home|end|page(up|down)|up|down|left|right|f[1-9]|f1[0-2]"
)
# Terminals send Ctrl+H, I, J and M as other keys.
_KEY = re.compile(rf"(ctrl\+)?(shift\+)?({_NAMED})|ctrl\+[a-gk-ln-z]")


def bindings(*commands: str) -> list[BindingType]:
    """With priority, since no widget of a table takes keys, and a key need not bubble through them first."""
    return [
        Binding(_for_textual(DEFAULT_KEYS[command]), action_for(command), id=command, priority=True)
        for command in commands
    ]


def action_for(command: str) -> str:
    if command.startswith("pile_"):
        return f"pile({int(command[-1]) - 1})"
    return "app.quit" if command == "quit" else command


def describe(command: str) -> str:
    if command.startswith("pile_"):
        return _("Play pile {pile}").format(pile=command[-1])
    return {
        "left": _("Cursor left"),
        "right": _("Cursor right"),
        "play": _("Play at the cursor"),
        "move": _("Move to a chosen gap"),
        "cancel": _("Put the card back"),
        "deal": _("Deal a row"),
        "discard_all": _("Discard all beaten"),
        "undo": _("Undo"),
        "redo": _("Redo"),
        "restart": _("Back to the start"),
        "redo_all": _("To the last move"),
        "new": _("New game"),
        "hint": _("Hint"),
        "verdict": _("Can it still be won?"),
        "review": _("Review"),
        "best_line": _("Watch the best line"),
        "share": _("Copy the daily result"),
        "stats": _("Statistics"),
        "options": _("Options"),
        "guide": _("Guided game"),
        "help": _("Help"),
        "quit": _("Quit"),
    }[command]


def key_named(text: str) -> str | None:
    """A key in the one spelling used here, or None if no terminal sends such a key."""
    name = text.strip() if len(text.strip()) == 1 else text.strip().lower()
    name = {"esc": "escape", "return": "enter"}.get(name, name)
    if _KEY.fullmatch(name):
        return None if name in ALWAYS_QUIT else name
    character = name if len(name) == 1 else key_to_character(name) if name.isidentifier() else None
    return character if character and character.isprintable() else None


def key_label(key: str) -> str:
    return {"left": "←", "right": "→", "escape": "esc", "space": _("space")}.get(key, key)


class Keymap:
    """The keys in force: the player's where they are sound, and otherwise the defaults."""

    def __init__(self, written: Mapping[str, object]) -> None:
        self.troubles: list[StorageError] = [
            UnknownSetting(f"keys.{name}") for name in written if name not in DEFAULT_KEYS
        ]
        chosen = {command: _keys_in(value) for command, value in written.items() if command in DEFAULT_KEYS}
        while bad := [command for command in chosen if not chosen[command] or _clash(command, chosen)]:
            name, other = f"keys.{bad[-1]}", _clash(bad[-1], chosen)
            self.troubles.append(KeyTaken(name, other) if other else BadSetting(name, str(written[bad[-1]])))
            del chosen[bad[-1]]
        self.keys = _with_defaults(chosen)

    def label(self, command: str) -> str:
        return key_label(self.keys[command][0])

    @cached_property
    def in_text(self) -> dict[str, str]:
        """Every command's key, marked to stand out, for `str.format`."""
        space = pgettext("after 'press'", "space")
        return {
            name: f"`{space if keys[0] == 'space' else self.label(name)}`" for name, keys in self.keys.items()
        }

    def labels(self, command: str) -> str:
        return " ".join(map(key_label, self.keys[command]))

    @property
    def piles(self) -> str:
        labels = [self.label(f"pile_{pile}") for pile in "1234"]
        return "1-4" if labels == list("1234") else " ".join(labels)

    def for_textual(self) -> dict[str, str]:
        """Only what differs from the defaults, since Textual goes through it at every key press."""
        return {name: _for_textual(keys) for name, keys in self.keys.items() if keys != DEFAULT_KEYS[name]}


def _keys_in(value: object) -> Keys:
    parts = value if isinstance(value, list) else [value] if value == "," else str(value).split(",")
    keys = [key_named(str(part)) for part in parts]
    return tuple(dict.fromkeys(filter(None, keys))) if all(keys) else ()


def _with_defaults(chosen: Mapping[str, Keys]) -> dict[str, Keys]:
    taken = {key for keys in chosen.values() for key in keys}
    return {
        command: chosen.get(command, tuple(key for key in keys if key not in taken))
        for command, keys in DEFAULT_KEYS.items()
    }


def _clash(command: str, chosen: Mapping[str, Keys]) -> str | None:
    """Another command that has one of this one's keys, or would be left with none."""
    mine = set(chosen[command])
    for other, keys in _with_defaults(chosen).items():
        if other != command and mine.intersection(keys or DEFAULT_KEYS[other]):
            return other
    return None


def _for_textual(keys: Keys) -> str:
    return ",".join("comma" if key == "," else key for key in keys)
