"""A game's totals, as plain lines: one page for its games, and one for its puzzles."""

from aces_up.analysis.puzzles import grade_after
from aces_up.messages.charts import aligned
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import decimal, name_of
from aces_up.messages.statistics import part_of, share
from aces_up.model.game_kind import GameKind
from aces_up.model.judged_games import JudgedGames
from aces_up.storage.statistics import GameTotals, Statistics

_ROOMY_PAGE = 60  # A narrower window is usually low too, and has no line to spare.


def games_played(statistics: Statistics) -> list[GameKind]:
    """The games in which there is anything to show."""
    return [game for game in GameKind if _totals_of(statistics, game) or statistics.puzzles[game]]


def damaged_games(statistics: Statistics) -> list[str]:
    count = statistics.damaged
    text = ngettext("{count} damaged game is left out.", "{count} damaged games are left out.", count)
    return [text.format(count=count)] if count else []


def games_page(statistics: Statistics, game: GameKind, width: int) -> list[str]:
    if not (by_rules := _totals_of(statistics, game)):
        return []
    lines = _results_table(statistics, game, width)
    if game is GameKind.FIRING_SQUAD and (totals := statistics.by_rules.get(game)):
        lines.append(
            _("Wins in a row: {now}, best {best}").format(now=totals.streak, best=totals.best_streak)
        )
    skill = _skill_lines(JudgedGames(one for totals in by_rules for one in totals.judged), width)
    return [*lines, "", *skill] if skill and width >= _ROOMY_PAGE else [*lines, *skill]


def puzzles_page(statistics: Statistics, game: GameKind, width: int) -> list[str]:
    attempts = statistics.puzzles[game]
    if not attempts:
        return []
    lines = aligned(
        [(_("Your grade"), str(grade_after(attempts))), (_("Solved"), part_of(attempts.solved, attempts.met))]
    )
    tries, first_tries = attempts.tries, attempts.first_tries
    grades = sorted(tries)
    while grades:  # The lowest grades are left out until the table fits.
        table = aligned(
            [
                [_("Grade"), *map(str, grades)],
                [_("First try"), *(f"{first_tries[grade]}/{tries[grade]}" for grade in grades)],
            ]
        )
        if max(map(len, table)) <= width:
            return [*lines, *table]
        del grades[0]
    return lines


def _totals_of(statistics: Statistics, game: GameKind) -> list[GameTotals]:
    return [totals for rules, totals in statistics.by_rules.items() if rules in game.rule_sets]


def _results_table(statistics: Statistics, game: GameKind, width: int) -> list[str]:
    """A line for each level and house rule, since wins and scores cannot be compared across them."""
    rows = [
        [
            name_of(level if rules == game else rules),
            str(totals.played),
            _wins_text(totals, game),
            decimal(totals.mean_score or 0),
        ]
        for (rules, level), totals in sorted(statistics.by_level.items(), key=lambda pair: -pair[1].played)
        if rules in game.rule_sets
    ]
    for heading, gap in ((_("Average score"), 2), (_("Average"), 2), (_("Average"), 1)):
        lines = aligned([["", _("Played"), _("Won"), heading], *rows], gap)
        if max(map(len, lines)) <= width:
            break
    return lines


def _wins_text(totals: GameTotals, game: GameKind) -> str:
    """The wins, with a rate only in Firing Squad. In Classic they are too rare for a rate to mean much."""
    return f"{totals.won} ({share(totals.win_rate)})" if game is GameKind.FIRING_SQUAD else str(totals.won)


def _skill_lines(judged: JudgedGames, width: int) -> list[str]:
    """Accuracy and par, under a heading that says which games they cover."""
    if not judged:
        return []
    text = ngettext(
        "In {count} game finished without help:", "In {count} games finished without help:", len(judged)
    )
    accuracy, par = aligned(
        [
            [_("Accuracy"), share(judged.shown_accuracy)],
            [_("Par made"), part_of(judged.pars_made, len(judged))],
        ]
    )
    # The accuracy is not the mean of the games that are listed under it, so say why where there is room.
    explained = f"{accuracy}  ({_('big choices count more')})"
    is_explained = len(judged) > 1 and len(explained) <= width
    return [text.format(count=len(judged)), explained if is_explained else accuracy, par]
