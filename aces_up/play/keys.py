"""The standard spelling of each key, and the keys that are in the same place on other keyboard layouts."""

import re
import unicodedata

ALWAYS_QUIT = ("ctrl+q", "ctrl+c")

_NAMED_KEYS_PATTERN = (
    "space|enter|escape|tab|backspace|delete|insert|home|end|page(up|down)|up|down|left|right|f[1-9]|f1[0-2]"
)
# Ctrl+H, I, J and M cannot be bound, since terminals send them as Backspace, Tab and Enter.
_BINDABLE_KEY = re.compile(rf"(ctrl\+)?(shift\+)?({_NAMED_KEYS_PATTERN})|ctrl\+[a-gk-ln-z]")
# Other spellings that are accepted. A Unicode name, such as `question_mark`, is accepted too.
_STANDARD_NAME_BY_ALIAS = {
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

# Each pair is a layout's characters and the US keys in the same places. A space skips a key.
_US_LAYOUT = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_OTHER_LAYOUTS = (
    ("&é\"'(-è_çà", "1234567890"),  # French
    ("§!", "68"),  # Belgian, where it differs
    # Czech. Its 1 key types `+`, which is left out because elsewhere that is a typo for `?`.
    (" ěščřžýáíé", "1234567890"),
    ("ľť", "25"),  # Slovak, where it differs
    ("йцукенгшщзхъфывапролджэячсмитьбю", _US_LAYOUT),  # Russian
    ("іїєў", "s]'o"),  # Ukrainian and Belarusian, where they differ
    (" ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ", _US_LAYOUT),  # Greek
    ("  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ", _US_LAYOUT),  # Hebrew
    ("ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز", _US_LAYOUT),  # Arabic
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ", _US_LAYOUT),  # Korean
)


def key_named(text: str) -> str | None:
    """The standard spelling of a key, or None if it cannot be bound."""
    name = text.strip() if len(text.strip()) == 1 else text.strip().lower()
    name = _STANDARD_NAME_BY_ALIAS.get(name, name)
    if _BINDABLE_KEY.fullmatch(name):
        return None if name in ALWAYS_QUIT else name
    if len(name) > 1 and name.isidentifier():
        try:
            name = unicodedata.lookup(name.replace("_", " ").upper())
        except KeyError:
            return None
    return name if len(name) == 1 and name.isprintable() else None


def layout_equivalents(key: str) -> tuple[str, ...]:
    """The US keys that this key may stand for if it is unbound, the likeliest first."""
    character = key.removeprefix("ctrl+")
    if len(character) != 1 or character == " ":
        return ()
    small = character.lower()[0]  # Caps Lock may be on.
    found = [small, *(places[layout.index(small)] for layout, places in _OTHER_LAYOUTS if small in layout)]
    if small.isdecimal():  # A digit of any script acts as the ASCII digit.
        found.append(str(int(small)))
    return tuple(key.removesuffix(character) + other for other in dict.fromkeys(found) if other != character)
