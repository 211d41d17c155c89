"""What can go wrong with stored data. None of it stops play; the front ends put it into words."""

from dataclasses import dataclass
from pathlib import Path


class StorageError(Exception):
    pass


@dataclass
class NotSaving(StorageError):
    cause: str


class NoLocks(StorageError):
    """The drive cannot lock files, as some network drives cannot."""


@dataclass
class Unreadable(StorageError):
    path: Path
    cause: str


@dataclass
class NewerData(StorageError):
    path: Path


@dataclass
class SetAside(StorageError):
    path: Path  # where the damaged database now is


class DamagedGame(StorageError):
    pass


@dataclass
class BadValue(StorageError):
    key: str  # in a line of an export


class NewerExport(StorageError):
    pass


class OpenElsewhere(StorageError):
    pass


class PlayedElsewhere(StorageError):
    """The game on the table was brought up to date with an import, or with another window."""


@dataclass
class BadSetting(StorageError):
    key: str
    value: str
    allowed: tuple[str, ...] = ()


@dataclass
class BadLine(StorageError):
    number: int
    text: str


@dataclass
class RepeatedSetting(StorageError):
    key: str


@dataclass
class KeyTaken(StorageError):
    key: str
    other: str  # the command that has it


@dataclass
class UnknownSetting(StorageError):
    key: str


@dataclass
class SettingsNotSaved(StorageError):
    cause: str
