"""The keys that are in the same place on other keyboard layouts."""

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
