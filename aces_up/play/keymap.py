"""The keys in force: the player's where they are sound, and otherwise the defaults."""

from collections.abc import Mapping
from functools import lru_cache

from aces_up.model.settings import Settings
from aces_up.model.storage_errors import BadSetting, KeyTaken, StorageError, UnknownSetting
from aces_up.play.commands import COMMANDS
from aces_up.play.keys import key_named, layout_equivalents

Keys = tuple[str, ...]


class Keymap:
    def __init__(self, written: Mapping[str, Keys]) -> None:
        self.errors: list[StorageError] = [
            UnknownSetting(f"keys.{name}") for name in written if name not in COMMANDS
        ]
        chosen = {command: _normalised(keys) for command, keys in written.items() if command in COMMANDS}
        while bad := [
            command for command in chosen if not chosen[command] or _conflicting_command(command, chosen)
        ]:
            name, other = f"keys.{bad[-1]}", _conflicting_command(bad[-1], chosen)
            self.errors.append(
                KeyTaken(name, other) if other else BadSetting(name, ",".join(written[bad[-1]]))
            )
            del chosen[bad[-1]]
        self.keys = _with_defaults(chosen)
        self.commands = {key: command for command, keys in self.keys.items() for key in keys}

    def command_for(self, key: str | None) -> str | None:
        """A key that is bound to nothing acts as the key in the same place."""
        if not key:
            return None
        return self.commands.get(key) or next(
            filter(None, map(self.commands.get, layout_equivalents(key))), None
        )


def keymap_for(settings: Settings) -> Keymap:
    return _keymap(tuple((command, _as_key_tuple(value)) for command, value in settings.keys.items()))


@lru_cache(maxsize=4)
def _keymap(written: tuple[tuple[str, Keys], ...]) -> Keymap:
    return Keymap(dict(written))


def _as_key_tuple(value: object) -> Keys:
    return tuple(
        map(str, value if isinstance(value, list) else [value] if value == "," else str(value).split(","))
    )


def _normalised(written: Keys) -> Keys:
    keys = list(map(key_named, written))
    return tuple(dict.fromkeys(filter(None, keys))) if all(keys) else ()


def _with_defaults(chosen: Mapping[str, Keys]) -> dict[str, Keys]:
    taken = {key for keys in chosen.values() for key in keys}
    return {
        name: chosen.get(name, tuple(key for key in command.keys if key not in taken))
        for name, command in COMMANDS.items()
    }


def _conflicting_command(command: str, chosen: Mapping[str, Keys]) -> str | None:
    """Another command that has one of this one's keys, or would be left with none."""
    mine = set(chosen[command])
    for other, keys in _with_defaults(chosen).items():
        needed = keys or (() if COMMANDS[other].yields_key_to_user else COMMANDS[other].keys)
        if other != command and mine.intersection(needed):
            return other
    return None
