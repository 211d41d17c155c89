"""What can go wrong with stored data. None of it stops play; the front ends put it into words."""

from dataclasses import dataclass
from pathlib import Path


class StorageError(Exception):
    """The base class of all problems with saved games and settings."""


@dataclass
class NotSaving(StorageError):
    """A write to the database failed."""

    cause: str


class NoLocks(StorageError):
    """The drive cannot lock files, as some network drives cannot."""


@dataclass
class Unreadable(StorageError):
    path: Path
    cause: str


@dataclass
class NewerData(StorageError):
    """The file was written by a later release."""

    path: Path


@dataclass
class SetAside(StorageError):
    """The database was damaged, so it was renamed and a new one was begun."""

    path: Path  # where the damaged database now is


class DamagedGame(StorageError):
    """A stored game or puzzle fails its checks, and cannot be loaded."""


@dataclass
class BadValue(StorageError):
    key: str  # the key in a line of an export whose value is invalid


class NewerExport(StorageError):
    """A line of an export was written by a later release."""


class OpenElsewhere(StorageError):
    """Another window has this game in progress."""


class PlayedElsewhere(StorageError):
    """The game on the table was brought up to date with an import, or with another window."""


@dataclass
class BadSetting(StorageError):
    key: str
    value: str
    allowed: tuple[str, ...] = ()


@dataclass
class BadLine(StorageError):
    """A line of the settings file is not valid TOML."""

    number: int
    text: str


@dataclass
class RepeatedSetting(StorageError):
    key: str


@dataclass
class KeyTaken(StorageError):
    key: str
    other: str  # the command that already uses that key


@dataclass
class UnknownSetting(StorageError):
    key: str


@dataclass
class SettingsNotSaved(StorageError):
    cause: str
