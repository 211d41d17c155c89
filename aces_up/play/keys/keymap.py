"""The key bindings in use: the player's own where they are valid, and otherwise the defaults."""

from collections.abc import Mapping
from functools import lru_cache

from aces_up.model.settings import Settings
from aces_up.model.storage_errors import BadSetting, KeyTaken, StorageError, UnknownSetting
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.key_names import key_named
from aces_up.play.keys.layouts import layout_equivalents

Keys = tuple[str, ...]


class Keymap:
    """Maps commands to keys and back.

    An invalid or conflicting binding is dropped, and listed in `errors`.
    """

    def __init__(self, written: Mapping[str, Keys]) -> None:
        self.errors: list[StorageError] = [
            UnknownSetting(f"keys.{name}") for name in written if name not in COMMANDS
        ]
        chosen = {command: _normalised_keys(keys) for command, keys in written.items() if command in COMMANDS}
        # Dropping a binding restores its default keys, which may conflict with another binding in turn.
        while command := _last_bad_binding(chosen):
            if other := _conflicting_command(command, chosen):
                self.errors.append(KeyTaken(f"keys.{command}", other))
            else:
                self.errors.append(BadSetting(f"keys.{command}", ",".join(written[command])))
            del chosen[command]
        self.keys = _with_defaults(chosen)
        self.commands = {key: command for command, keys in self.keys.items() for key in keys}

    def command_for(self, key: str | None) -> str | None:
        """The key's command. An unbound key acts as the key in the same place on a US keyboard."""
        if not key:
            return None
        if key in self.commands:
            return self.commands[key]
        return next(
            (self.commands[other] for other in layout_equivalents(key) if other in self.commands), None
        )


def keymap_for(settings: Settings) -> Keymap:
    return _cached_keymap(tuple((command, _as_key_tuple(value)) for command, value in settings.keys.items()))


@lru_cache(maxsize=4)
def _cached_keymap(written: tuple[tuple[str, Keys], ...]) -> Keymap:
    return Keymap(dict(written))


def _as_key_tuple(value: object) -> Keys:
    """The keys of a setting, which is a list, or a string with commas between the keys."""
    if isinstance(value, list):
        return tuple(map(str, value))
    if value == ",":
        return (",",)
    return tuple(str(value).split(","))


def _last_bad_binding(chosen: Mapping[str, Keys]) -> str | None:
    """The last command that has no valid keys, or that conflicts with another."""
    for command in reversed(list(chosen)):
        if not chosen[command] or _conflicting_command(command, chosen):
            return command
    return None


def _normalised_keys(written: Keys) -> Keys:
    """The keys in their standard spelling, without repeats. Empty if any of them is invalid."""
    keys = list(map(key_named, written))
    return tuple(dict.fromkeys(filter(None, keys))) if all(keys) else ()


def _with_defaults(chosen: Mapping[str, Keys]) -> dict[str, Keys]:
    taken = {key for keys in chosen.values() for key in keys}
    return {
        name: chosen.get(name, tuple(key for key in command.keys if key not in taken))
        for name, command in COMMANDS.items()
    }


def _conflicting_command(command: str, chosen: Mapping[str, Keys]) -> str | None:
    """Another command that uses one of this command's keys, or would lose its last key to it."""
    mine = set(chosen[command])
    for other, keys in _with_defaults(chosen).items():
        needed = keys
        if not keys and not COMMANDS[other].yields_key_to_user:
            needed = COMMANDS[other].keys
        if other != command and mine.intersection(needed):
            return other
    return None
