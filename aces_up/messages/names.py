"""The names of rules, levels and settings, and numbers as the player's language writes them."""

from collections.abc import Sequence

from aces_up.core.rules import RULE_SETS
from aces_up.messages.locale import _, languages, pgettext
from aces_up.messages.plain import printable
from aces_up.model.settings import HOUSE_RULES, PACES

LEVELS = ("random", "easy", "medium", "hard")
THEMES = ("green", "dark", "light", "contrast", "terminal")


def setting_choices() -> dict[str, Sequence[str]]:
    return {
        "rules": list(RULE_SETS),
        "house_rules": HOUSE_RULES,
        "level": LEVELS,
        "theme": THEMES,
        "pace": PACES,
        "language": ["auto", *languages()],
    }


def name_of(key: str) -> str:
    """The name of a rule set, a level, a kind of play, a theme, a pace or a game's result."""
    return {
        "classic": _("Classic"),
        "relaxed": _("Relaxed"),
        "open-gaps": _("Open gaps"),
        "aces-only": _("Aces only"),
        "firing-squad": _("Firing Squad"),
        "random": _("Random"),
        "easy": _("Easy"),
        "medium": _("Medium"),
        "hard": _("Hard"),
        "daily": _("Daily"),
        "five": pgettext("typed after the key for a new game", "five"),
        "mistakes": pgettext("typed after the key for a new game", "mistakes"),
        "green": _("Green table"),
        "dark": _("Dark"),
        "light": _("Light"),
        "contrast": _("High contrast"),
        "terminal": _("Terminal's own"),
        "manual": _("By hand"),
        "discards": _("Auto discard"),
        "choices": _("Choices only"),
        "playing": _("in progress"),
        "won": _("won"),
        "lost": _("lost"),
        "abandoned": _("abandoned"),
    }.get(key) or printable(key, 12)


def about(key: str) -> str:
    """One sentence on a house rule or a pace."""
    return {
        "classic": _("The usual rules: discard first, and fill gaps before you deal."),
        "relaxed": _("Nothing is compulsory: discard, fill gaps and deal in any order."),
        "open-gaps": _("You must discard, but may deal with a gap open. A pile's only card cannot move."),
        "aces-only": _("Only an ace may move into a gap. Very few deals can be won."),
        "manual": _("You make every move."),
        "discards": _(
            "Beaten cards go by themselves. In Firing Squad, dealing first returns the reserve's card."
        ),
        "choices": _(
            "Like Auto discard, but Classic also deals until you have a choice. Firing Squad does not."
        ),
    }[key]


def kind_of_game(rules: str, level: str) -> str:
    """The rules and the level, leaving out whichever is the default."""
    unusual = [name_of(key) for key in (rules, level) if key not in ("classic", "random")]
    return " · ".join(unusual) or name_of(rules)


def deal_name(number: str | None) -> str:
    return _("deal {number}").format(number=printable(number, 24)) if number else _("own deck")


def decimal(value: float, places: int = 1) -> str:
    whole, point, fraction = f"{value:.{places}f}".partition(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction) if point else whole


def percent(share: float, places: int = 1) -> str:
    return _("{number}%").format(number=decimal(100 * share, places))


def chance(share: float) -> str:
    """A chance that is never rounded into a certainty."""
    if 0 < share < 0.001:
        return "<" + percent(0.001)
    if 0.99 < share < 1:
        return ">" + percent(0.99, 0)
    return percent(share, 1 if 0 < share < 0.0995 else 0)


def win_rate(share: float, places: int = 1) -> str:
    if not share:
        return percent(0, 0)
    games_per_win = 1 / share
    odds = decimal(games_per_win, 0 if share < 0.1 or games_per_win.is_integer() else 1)
    return _("{percent} (1 in {odds})").format(percent=percent(share, places), odds=odds)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
