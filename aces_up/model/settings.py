"""The player's settings, with their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PACES = ("manual", "discards", "choices")


@dataclass(frozen=True, slots=True)
class Settings:
    rules: str = "classic"
    level: str = "random"
    theme: str = "green"
    four_colours: bool = False
    language: str = "auto"
    clock: bool = True
    animations: bool = True
    pace: str = "manual"
    keys: Mapping[str, object] = field(default_factory=dict)  # as written; the keymap checks them
