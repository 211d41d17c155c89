"""The one spelling of a key, and which keys share a place on other keyboards."""

import re
import unicodedata

ALWAYS_QUIT = ("ctrl+q", "ctrl+c")

_NAMED = (
    "space|enter|escape|tab|backspace|delete|insert|home|end|page(up|down)|up|down|left|right|f[1-9]|f1[0-2]"
)
# Terminals send Ctrl+H, I, J and M as other keys.
_KEY = re.compile(rf"(ctrl\+)?(shift\+)?({_NAMED})|ctrl\+[a-gk-ln-z]")
# Any other character goes by its Unicode name, such as `question_mark`.
_OTHER_NAMES = {
    "esc": "escape",
    "return": "enter",
    "plus": "+",
    "minus": "-",
    "hyphen_minus": "-",
    "slash": "/",
    "backslash": "\\",
    "at": "@",
    "underscore": "_",
    "less_than_sign": "<",
    "greater_than_sign": ">",
}

# Each layout beside the US keys in the same places. A space is a key that is left out.
_LETTERS = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_LAYOUTS = (
    ("&é\"'(-è_çà", "1234567890"),  # French
    ("§!", "68"),  # Belgian, where it differs
    (" ěščřžýáíé", "1234567890"),  # Czech; its 1 is `+`, which elsewhere is a slip for `?`
    ("ľť", "25"),  # Slovak, where it differs
    ("йцукенгшщзхъфывапролджэячсмитьбю", _LETTERS),  # Russian
    ("іїєў", "s]'o"),  # Ukrainian and Belarusian, where they differ
    (" ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ", _LETTERS),  # Greek
    ("  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ", _LETTERS),  # Hebrew
    ("ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز", _LETTERS),  # Arabic
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ", _LETTERS),  # Korean
)


def key_named(text: str) -> str | None:
    """A key in the one spelling used here, or None if it cannot be bound."""
    name = text.strip() if len(text.strip()) == 1 else text.strip().lower()
    name = _OTHER_NAMES.get(name, name)
    if _KEY.fullmatch(name):
        return None if name in ALWAYS_QUIT else name
    if len(name) > 1 and name.isidentifier():
        try:
            name = unicodedata.lookup(name.replace("_", " ").upper())
        except KeyError:
            return None
    return name if len(name) == 1 and name.isprintable() else None


def layout_equivalents(key: str) -> tuple[str, ...]:
    """The keys, best first, that this one should act as if nothing is bound to it."""
    character = key.removeprefix("ctrl+")
    if len(character) != 1 or character == " ":
        return ()
    small = character.lower()[0]  # Caps Lock
    found = [small, *(places[layout.index(small)] for layout, places in _LAYOUTS if small in layout)]
    if small.isdecimal():  # in any script
        found.append(str(int(small)))
    return tuple(key.removesuffix(character) + other for other in dict.fromkeys(found) if other != character)
