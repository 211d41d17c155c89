"""Statistics and past games."""

from collections.abc import Sequence

from aces_up.core.position import WINNING_SCORE
from aces_up.storage.game import SavedGame
from aces_up.storage.history import Entry
from aces_up.storage.statistics import Figures, Statistics
from aces_up.words.charts import aligned
from aces_up.words.locale import _, ngettext
from aces_up.words.names import deal_name, decimal, duration, kind_of_game, name_of, win_rate


def figure_rows(figures: Figures) -> list[tuple[str, str]]:
    won = _("{won} ({clean} clean)").format(won=figures.won, clean=figures.won_clean)
    score = _("mean {mean}, best {best}").format(
        mean=decimal(figures.mean_score or 0), best=figures.best_score
    )
    time = _("{total}, {mean} a game").format(
        total=duration(figures.seconds), mean=duration(figures.seconds / max(figures.played, 1))
    )
    return [
        (_("Played"), str(figures.played)),
        (_("Won"), won if figures.won else "0"),
        (_("Win rate"), win_rate(figures.win_rate or 0)),
        (_("Score"), score),
        (_("Streak"), _("{now}, best {best}").format(now=figures.streak, best=figures.best_streak)),
        (_("Time"), time),
    ]


def group_title(rules: str, level: str) -> str:
    return f"{name_of(rules)} · {name_of(level)}"


def groups(statistics: Statistics) -> dict[str, Figures]:
    """The figures by title, the most played first. Rule sets and levels are never mixed."""
    ranked = sorted(statistics.by_level.items(), key=lambda group: -group[1].played)
    return {group_title(*group): figures for group, figures in ranked}


def daily_streak(statistics: Statistics) -> str:
    return ngettext(
        "Daily streak: {count} day, best {best}",
        "Daily streak: {count} days, best {best}",
        statistics.daily_streak,
    ).format(count=statistics.daily_streak, best=statistics.best_daily_streak)


def entry_lines(entries: Sequence[Entry], width: int) -> list[str]:
    """A line for each game. What does not fit is left out: the year, the time, the deal, the kind."""
    rows = [
        (
            f"{entry.score:>2}/{WINNING_SCORE}",
            _("clean win") if entry.clean else name_of(entry.result),
            kind_of_game(entry.rules, entry.level),
            deal_name(entry.deal),
        )
        for entry in entries
    ]
    for when, count in (
        ("%Y-%m-%d %H:%M", 4),
        ("%m-%d %H:%M", 4),
        ("%m-%d", 4),
        ("%m-%d", 3),
        ("%m-%d %H:%M", 2),
    ):
        lines = aligned(
            [(f"{entry.when:{when}}", *row[:count]) for entry, row in zip(entries, rows, strict=True)]
        )
        if all(len(line) <= width for line in lines):
            break
    return lines


def daily_result(game: SavedGame) -> str:
    """A line to share. It names no card and no move."""
    message = _("Aces Up daily {date}: {score}/48 in {time}")
    return message.format(date=game.daily, score=game.score, time=duration(game.seconds))
