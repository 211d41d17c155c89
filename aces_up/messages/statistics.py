"""Statistics and past games, as plain lines."""

from collections.abc import Sequence
from typing import NamedTuple

from aces_up.core.position import WINNING_SCORE
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages.charts import aligned, trend
from aces_up.messages.choices import stored_marks
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.messages.names import deal_name, decimal, kind_of_game, name_of, percent
from aces_up.model.days import FiveResult
from aces_up.model.game import Game
from aces_up.storage.history import PastGame
from aces_up.storage.statistics import Attempts, Figures, Judgements, Statistics

PUZZLES = "puzzles"

_WIDE = 60  # columns
_SHORTEST_SPAN = 5  # games in a bar of a chart


class Page(NamedTuple):
    name: str  # that of a rule set, or PUZZLES
    title: str
    lines: list[str]


def pages(statistics: Statistics, width: int) -> list[Page]:
    """One for each rule set, the most played first, and one for the puzzles."""
    ranked = sorted(statistics.by_rules, key=lambda rules: -statistics.by_rules[rules].played)
    found = [Page(rules, name_of(rules), _games(statistics, rules, width)) for rules in ranked]
    if statistics.attempts:
        found.append(Page(PUZZLES, _("Puzzles"), _puzzles(statistics.attempts)))
    return found


def notes(statistics: Statistics) -> list[str]:
    """What belongs to no one page."""
    lines = []
    if statistics.best_daily_streak:
        text = ngettext(
            "Daily streak: {count} day, best {best}",
            "Daily streak: {count} days, best {best}",
            statistics.daily_streak,
        )
        lines.append(text.format(count=statistics.daily_streak, best=statistics.best_daily_streak))
    if count := statistics.damaged:
        text = ngettext("{count} damaged game is left out.", "{count} damaged games are left out.", count)
        lines.append(text.format(count=count))
    return lines


def entry_lines(entries: Sequence[PastGame], width: int) -> list[str]:
    """A line for each game. What does not fit is left out: the year, the time, the deal, the kind."""
    rows = [
        (
            f"{entry.score:>2}/{WINNING_SCORE}",
            _result(entry),
            "" if entry.accuracy is None else f"{_share(entry.accuracy):>4}",
            kind_of_game(entry.rules, entry.level),
            deal_name(entry.deal),
        )
        for entry in entries
    ]
    date, day = pgettext("strftime", "%Y-%m-%d"), pgettext("strftime", "%m-%d")
    for when, count in ((f"{date} %H:%M", 5), (f"{day} %H:%M", 5), (day, 5), (day, 4), (day, 3)):
        lines = aligned(
            [(f"{entry.when:{when}}", *row[:count]) for entry, row in zip(entries, rows, strict=True)]
        )
        if all(len(line) <= width for line in lines):
            break
    return lines


def daily_result(game: Game) -> str:
    """A line to share. It names no card, no move and no row."""
    ending, skill = game.ending, game.skill
    score, helped = (ending.score, ending.helped) if ending else (game.score, game.helped)
    parts = [_("Aces Up daily {date}: {score}/48").format(date=game.daily, score=score)]
    if skill:
        parts.append(_("par {par}").format(par=skill.par))
        parts.append(stored_marks(skill))
    if helped:
        parts.append(_("with help"))
    if game.late:
        parts.append(_("late"))
    if game.is_practice:
        parts.append(_("practice"))
    return " · ".join(filter(None, parts))


def five_result(result: FiveResult) -> str:
    """A line to share. It names no card and no move."""
    marks = "".join({True: "✓", False: "×", None: "·"}[mark] for mark in result.marks)
    heading = _("Aces Up five {date}: {solved}/{count}")
    parts = [heading.format(date=result.day, solved=result.marks.count(True), count=len(marks)), marks]
    if result.late:
        parts.append(_("late"))
    elif result.streak:
        days = ngettext("{count} day in a row", "{count} days in a row", result.streak)
        parts.append(days.format(count=result.streak))
    return " · ".join(parts)


def _result(entry: PastGame) -> str:
    if entry.practice:
        return _("practice")
    if entry.result == "lost" and entry.par is not None:
        return _("par {par}").format(par=entry.par)
    return _("clean win") if entry.clean else name_of(entry.result)


def _games(statistics: Statistics, rules: str, width: int) -> list[str]:
    """Skill compares across levels. Wins and scores do not, so each level has its own line."""
    figures = statistics.by_rules[rules]
    levels = {level: group for (name, level), group in statistics.by_level.items() if name == rules}
    rows = [
        ["", _("Played"), _("Won"), _("Mean score")],
        *(
            [name_of(level), str(group.played), _wins(group, rules), decimal(group.mean_score or 0)]
            for level, group in sorted(levels.items(), key=lambda pair: -pair[1].played)
        ),
    ]
    lines = [*_skill(figures.judged, width), *[""] * (width >= _WIDE), *aligned(rows)]
    if rules == FIRING_SQUAD.name:
        lines.append(
            _("Wins in a row: {now}, best {best}").format(now=figures.streak, best=figures.best_streak)
        )
    return lines


def _wins(figures: Figures, rules: str) -> str:
    """Under the other rules wins are so rare that their rate is noise."""
    if rules == FIRING_SQUAD.name:
        return f"{figures.won} ({percent(figures.win_rate or 0, 0)})"
    return str(figures.won)


def _skill(judged: Judgements, width: int) -> list[str]:
    if not judged:
        return [_("Accuracy: finish a game without help.")]
    count = len(judged.lately)
    lately = _("Last {count} games").format(count=count) if count > 1 else _("Last game")
    spans = {lately: judged.lately}
    if judged.earlier:
        spans[_("Before")] = judged.earlier
    table = aligned(
        [
            ["", *spans],
            [_("Accuracy"), *(_share(span.accuracy) for span in spans.values())],
            [_("Par made"), *(_share(span.par_made) for span in spans.values())],
        ]
    )
    return [*table, *_trends(judged, width)]


def _trends(judged: Judgements, width: int) -> list[str]:
    """Two charts side by side, from the first game to the latest."""
    half, height = width // 2, 3 if width >= _WIDE else 2
    spans = judged.spans(half - len(percent(1, 0)) - 2, _SHORTEST_SPAN)
    if len(spans) < 2:
        return []
    left = [_("Accuracy over time"), *trend([span.accuracy for span in spans], half - 1, height)]
    right = [_("Par made over time"), *trend([span.par_made for span in spans], half - 1, height)]
    lines = [f"{one:<{half - 1}} {other}".rstrip() for one, other in zip(left, right, strict=True)]
    return [*[""] * (width >= _WIDE), *lines]


def _puzzles(attempts: Attempts) -> list[str]:
    from aces_up.analysis.puzzles import grade_after

    tries, first_tries = attempts.tries, attempts.first_tries
    rows = [
        (_("Your grade"), str(grade_after(attempts))),
        (_("Solved"), str(attempts.solved)),
    ]
    if tries:
        rows.append((_("At the first try"), _share(first_tries.total() / tries.total())))
    for grade, count in sorted(tries.items()):
        share = _("{part} of {whole}").format(part=first_tries[grade], whole=count)
        rows.append(("  " + _("grade {grade}").format(grade=grade), share))
    return aligned(rows)


def _share(share: float | None) -> str:
    """Only all of it is shown as 100%."""
    return "–" if share is None else percent(share if share == 1 else min(share, 0.99), 0)
