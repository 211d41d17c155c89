"""Loads the gettext catalogues beside this file, which are named by their language's code.

Translators edit the `.po` file. The game reads the `.mo` file that is compiled from it, which loads faster.
"""

import gettext
import locale
import os
import re
import sys
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent

_current_translations = gettext.NullTranslations()


def _(message: str) -> str:
    return _current_translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _current_translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _current_translations.pgettext(context, message)


def msg(message: str) -> str:
    """Marks a message for the catalogue. `_` translates it later, when the language is known."""
    return message


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in FOLDER.glob("*.mo"))]


def language_name(code: str) -> str:
    """What a language calls itself."""
    return _load_catalogue(code).info().get("x-language-name", "English")


def set_language(code: str = "auto") -> None:
    global _current_translations
    _current_translations = _load_catalogue(_system_language() if code == "auto" else code)


def _system_language() -> str:
    wanted = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not wanted and sys.platform == "win32":
        import ctypes

        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if wanted not in ("", "C", "POSIX"):  # As in GNU gettext, the C locale overrides LANGUAGE.
        wanted = os.environ.get("LANGUAGE") or wanted
    codes = (re.split("[-_.@]", name)[0].lower() for name in wanted.split(":"))
    return next((code for code in codes if code in languages()), "en")


@cache
def _load_catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
