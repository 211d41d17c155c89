"""Reads and writes the settings file.

A change rewrites one value, and keeps the player's comments and layout.
"""

import errno
import io
import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from typing import Any

from aces_up.formats.encoding import decoded
from aces_up.model.settings import PACES, Settings
from aces_up.model.storage_errors import (
    BadLine,
    BadSetting,
    NewerData,
    RepeatedSetting,
    SettingsNotSaved,
    StorageError,
    UnknownSetting,
    Unreadable,
)

VERSION = 1

_MOST_BYTES = 2**20
_MOST_BAD_LINES = 20
_MOST_LINES_TO_REPAIR = 500  # The time that repairing takes grows as the square of the number of lines.
_KEY_AT_LINE_START = re.compile(r"\s*([\w.-]+)\s*[=:]")
_HEADER = f"# Settings for Aces Up. Your comments in this file are kept.\nversion = {VERSION}\n"


def load_settings(path: Path, choices: Mapping[str, Sequence[str]]) -> tuple[Settings, list[StorageError]]:
    """The settings, with the default in place of each bad one, and a list of the errors.

    `choices` has the allowed values of the settings that the caller uses.
    """
    errors: list[StorageError] = []
    try:
        text = _read_settings_text(path)
        written = _parse_leniently(path, text, errors) if text else {}
    except StorageError as error:
        return Settings(), [error]

    values: dict[str, Any] = {}
    defaults = asdict(Settings()) | {"auto_discard": False}
    choices = {"pace": PACES, **choices}
    for key, value in written.items():
        tidy = value.strip().lower() if isinstance(value, str) else value
        if key not in defaults:
            errors.append(UnknownSetting(key))
        elif type(value) is not type(defaults[key]) or tidy not in choices.get(key, [tidy]):
            allowed = ("true", "false") if isinstance(defaults[key], bool) else choices.get(key, ())
            errors.append(BadSetting(key, str(value), tuple(allowed)))
        else:
            values[key] = tidy
    # `auto_discard = true` is another spelling of `pace = "discards"`.
    if values.pop("auto_discard", False) and "pace" not in written:
        values["pace"] = "discards"
    return Settings(**values), errors


def store_setting(path: Path, key: str, value: object) -> None:
    """Write one setting; `keys.undo` is `undo` under `[keys]`. A `StorageError` leaves the file as it was."""
    import tomlkit  # It is slow to load, and only a change needs it.

    text = _read_settings_text(path)
    _parse_toml(path, text)
    document = tomlkit.parse(text.replace("\r\n", "\n") or _HEADER)
    table, _, name = key.rpartition(".")
    if table and not isinstance(document.setdefault(table, tomlkit.table()), dict):
        raise BadSetting(table, str(document[table]))
    place: Any = document[table] if table else document
    place[name] = value

    target = path.resolve()  # The file may be a link into the player's dotfiles.
    draft = target.with_name(f"{target.name}.{os.getpid()}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Replacing the file would bypass its read-only permission.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        newline = "\r\n" if "\r\n" in text else "\n"
        draft.write_text(tomlkit.dumps(document), "utf-8", "surrogateescape", newline)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise SettingsNotSaved(error.strerror or str(error)) from error


def _read_settings_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
            if file.read(1):
                raise Unreadable(path, "> 1 MB")
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise Unreadable(path, error.strerror or str(error)) from error
    try:  # Bytes that are not UTF-8, as in a comment from an old editor, are written back unchanged.
        text = "".join(decoded(io.BytesIO(data), "surrogateescape"))
    except UnicodeDecodeError as error:
        raise Unreadable(path, str(error)) from error
    if "\n" not in text:
        text = text.replace("\r", "\n")
    return text.replace("\xa0", " ")  # TOML does not accept a no-break space as a space.


def _parse_leniently(path: Path, text: str, errors: list[StorageError]) -> dict[str, Any]:
    """Parse the file, and skip any line that is not TOML, such as `theme = dark` or `theme: dark`."""
    try:
        return _parse_toml(path, text)
    except Unreadable:
        lines = text.split("\n")
        if len(lines) > _MOST_LINES_TO_REPAIR:
            raise
    starts = [
        (index, entry[1]) for index, line in enumerate(lines) if (entry := _KEY_AT_LINE_START.match(line))
    ]
    for (start, key), (end, _) in pairwise([*starts, (len(lines), "")]):
        if len(errors) < _MOST_BAD_LINES and _is_toml(lines[:start]):
            ends = range(start + 1, end + 1)  # A value may run over several lines.
            stop = next((stop for stop in ends if _is_toml(lines[start:stop])), None)
            if stop is None:
                errors.append(BadLine(start + 1, lines[start].strip()))
                lines[start] = ""
            elif not _is_toml(lines[:stop]):
                errors.append(RepeatedSetting(key))
                lines[start:stop] = [""] * (stop - start)
    return _parse_toml(path, "\n".join(lines))


def _is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join([*lines, ""]))
    except (ValueError, RecursionError):
        return False
    return True


def _parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(path, str(error)) from error
    version = written.pop("version", VERSION)
    if isinstance(version, int) and version > VERSION:
        raise NewerData(path)
    return written
