"""Textual's key bindings, made from the table of commands.

Each binding's id is its command's name, so Textual's keymap moves it to the keys that the player chose.
"""

from collections.abc import Collection, Iterable

from textual.binding import Binding

from aces_up.model.settings import Settings
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.keymap import keymap_for

_NO_KEY = "unbound"  # With an empty entry in its keymap, Textual would keep the default keys.


def command_binding(command: str, action: str, priority: bool = False) -> Binding:
    """A binding that runs the action when one of this command's keys is pressed."""
    return Binding(_key_list(COMMANDS[command].keys), action, id=command, priority=priority)


def changed_keys(settings: Settings, reserved: Collection[str] = ()) -> dict[str, str]:
    """The keymap for `App.set_keymap`. No command is moved to a `reserved` key, such as a dialog's own."""
    return {
        command: _key_list(key for key in keys if key not in reserved) or _NO_KEY
        for command, keys in keymap_for(settings).keys.items()
        if keys != COMMANDS[command].keys
    }


def _key_list(keys: Iterable[str]) -> str:
    return ",".join("comma" if key == "," else key for key in keys)
