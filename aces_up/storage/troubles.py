"""What can go wrong with stored data. None of it stops play; the front ends put it into words."""

from dataclasses import dataclass
from pathlib import Path


class Trouble(Exception):
    pass


@dataclass
class NotSaving(Trouble):
    cause: str


@dataclass
class Unreadable(Trouble):
    path: Path
    cause: str


@dataclass
class NewerData(Trouble):
    path: Path


@dataclass
class SetAside(Trouble):
    path: Path  # where the damaged database now is


class DamagedGame(Trouble):
    pass


class OpenElsewhere(Trouble):
    pass


@dataclass
class BadSetting(Trouble):
    key: str
    value: str
    allowed: tuple[str, ...] = ()


@dataclass
class BadLine(Trouble):
    number: int
    text: str


@dataclass
class RepeatedSetting(Trouble):
    key: str


@dataclass
class KeyTaken(Trouble):
    key: str
    other: str  # the command that has it


@dataclass
class UnknownSetting(Trouble):
    key: str


@dataclass
class SettingsNotSaved(Trouble):
    cause: str
