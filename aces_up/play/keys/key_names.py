"""The standard spelling of each key."""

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
