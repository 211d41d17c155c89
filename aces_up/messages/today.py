"""What is said when a daily is over: the streak, and the next thing that is left today."""

from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import name_of
from aces_up.play.table.requests import DailyFiveRequest, MistakesRequest
from aces_up.play.table.today import Today


def days_in_a_row(count: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", count).format(count=count)


def streak_and_offer(today: Today, keys: KeyNames) -> Sentences:
    streak = f"{days_in_a_row(today.streak)}." if today.streak > 1 else ""
    text = f"{streak} {offer(today, keys)}".strip()
    return (Sentence(text, "ink", "deal" if today.left else None),) if text else ()


def offer(today: Today, keys: KeyNames) -> str:
    """Empty if nothing is left."""
    match today.left, today.is_in_other_game:
        case None, _:
            return ""
        case MistakesRequest(), _:
            text = _("Press {deal} for the mistakes that are left today.")
        case DailyFiveRequest(), False:
            text = _("Press {deal} for the daily five.")
        case DailyFiveRequest(), True:
            text = _("Press {deal} for the other game's daily five ({game}).")
        case _, False:
            text = _("Press {deal} for the daily deal.")
        case _:
            text = _("Press {deal} for the other game's daily deal ({game}).")
    return keys.fill(text, game=name_of(today.game.other))
