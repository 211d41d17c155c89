"""The settings in force: the file, with the command line's flags laid over it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aces_up.core.rules import RULE_SETS
from aces_up.storage.paths import settings_path
from aces_up.storage.settings import load_settings, store_setting
from aces_up.tui.drawing.themes import PALETTES, Palette
from aces_up.tui.keymap import Keymap
from aces_up.words.locale import languages, set_language
from aces_up.words.names import LEVELS, THEMES


def choices() -> dict[str, list[str]]:
    return {
        "rules": list(RULE_SETS),
        "level": list(LEVELS),
        "theme": list(THEMES),
        "language": ["auto", *languages()],
    }


class Preferences:
    def __init__(self, flags: Mapping[str, Any]) -> None:
        self.settings, self.troubles = load_settings(settings_path(), choices())
        self.terminal_palette: Palette | None = None  # where the terminal cannot show a theme
        self.last_terms: dict[str, str] = {}  # of the last new game; they are offered again, but not stored
        self.use(**flags)
        self.troubles += self.keymap.troubles

    @property
    def palette(self) -> Palette:
        return self.terminal_palette or PALETTES[self.settings.theme]

    def use(self, **values: Any) -> None:
        """Change settings until the program ends."""
        self.settings = replace(self.settings, **values)
        self.keymap = Keymap(self.settings.keys)
        set_language(self.settings.language)

    def keep(self, key: str, value: object) -> None:
        """Change a setting for good. After a `StorageError` it holds until the program ends."""
        if key.startswith("keys."):
            self.use(keys={**self.settings.keys, key.removeprefix("keys."): value})
        else:
            self.use(**{key: value})
            self.last_terms.pop(key, None)
        store_setting(settings_path(), key, value)
