"""Loads Textual without two things that the game never uses, which are a tenth of its start-up.

Textual imports its command palette, and half of its widgets with it, even where the palette is switched off.
asyncio imports `ssl` if it can. No upstream issue is known.
"""

import sys
from importlib import import_module
from types import ModuleType


class _NoPalette(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {})


def load_textual() -> None:
    unused = {"textual.command": _NoPalette("textual.command"), "ssl": None}
    absent = {name: stand_in for name, stand_in in unused.items() if name not in sys.modules}
    sys.modules.update(absent)  # type: ignore[arg-type]
    try:
        import_module("textual.app")
    finally:
        for name in absent:  # Whoever asks later gets the real one.
            del sys.modules[name]
