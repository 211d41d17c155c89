"""`stats`: the statistics, in words or as JSON."""

import textwrap

import click

from aces_up.analysis.progress import habit_to_work_on, habits_met
from aces_up.analysis.puzzles import grade_after
from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages.locale import _, msg
from aces_up.messages.names import name_of
from aces_up.messages.progress import Progress
from aces_up.messages.statistics import game_lines
from aces_up.messages.statistics_pages import damaged_games, games_page, games_played, puzzles_page
from aces_up.model.clock import Clock
from aces_up.model.game_kind import GameKind
from aces_up.model.judged_games import JudgedGames
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.game_results import game_results
from aces_up.storage.paths import database_path
from aces_up.storage.statistics import Attempts, GameTotals, Statistics, statistics

_RECENT_GAMES_SHOWN = 10
_WIDTH = 76


@click.command(cls=TranslatedCommand, help=msg("Print your statistics."))
@options.json_option
@options.language_option
def stats(as_json: bool) -> None:
    database = Database(database_path())
    found, recent = statistics(database, Clock()), history.recent(database, _RECENT_GAMES_SHOWN)
    if as_json:
        _say_as_json(found, recent)
    else:
        _say_in_words(database, found, recent)


def _say_in_words(database: Database, statistics: Statistics, recent: list[history.PastGame]) -> None:
    games = games_played(statistics)
    if not games:
        say(_("No game has ended yet."), "")
    for game in games:
        sentences = Progress(game_results(database, Clock(), game), Clock().today()).sentences()
        progress = [line for one in sentences for line in textwrap.wrap(one, _WIDTH, subsequent_indent="  ")]
        say(name_of(game))
        for page in (progress, games_page(statistics, game, _WIDTH), puzzles_page(statistics, game, _WIDTH)):
            if page:
                say(*(f"  {line}".rstrip() for line in page), "")
    if notes := damaged_games(statistics):
        say(*notes, "")
    if recent:
        say(_("Recent games"), *(f"  {line}" for line in game_lines(recent, 100, names_rules=True)))


def _say_as_json(statistics: Statistics, recent: list[history.PastGame]) -> None:
    def levels(rules: str) -> dict[str, object]:
        return {
            level: _totals_json(group)
            for (name, level), group in statistics.by_level.items()
            if name == rules
        }

    say_json(
        **_totals_json(statistics.overall),
        daily_streak=statistics.daily_streak,
        best_daily_streak=statistics.best_daily_streak,
        by_rules={
            name: _totals_json(group) | {"by_level": levels(name)} | _habit_json(statistics, name)
            for name, group in statistics.by_rules.items()
        },
        puzzles=_puzzle_json(statistics.attempts),
        firing_squad_puzzles=_puzzle_json(statistics.puzzles[FIRING_SQUAD.name]),
        fives={"played": statistics.fives},
        mistakes_due=statistics.mistakes_due,
        mistakes_waiting=statistics.mistakes_waiting,
        damaged=statistics.damaged,
        recent=[
            {
                "when": entry.when.isoformat(timespec="seconds"),
                "rules": entry.rules,
                "deal": entry.deal,
                "level": entry.level,
                "result": entry.result,
                "clean": entry.clean,
                "score": entry.score,
                "seconds": round(entry.seconds, 1),
                "practice": entry.practice,
                "late": entry.late,
                "par": entry.par,
                "accuracy": entry.accuracy,
            }
            for entry in recent
        ],
    )


def _totals_json(figures: GameTotals) -> dict[str, object]:
    return {
        "played": figures.played,
        "won": figures.won,
        "won_clean": figures.won_clean,
        "win_rate": figures.win_rate,
        "mean_score": figures.mean_score,
        "best_score": figures.best_score,
        "streak": figures.streak,
        "best_streak": figures.best_streak,
        "seconds": round(figures.seconds, 1),
        "scores": dict(sorted(figures.scores.items(), reverse=True)),
        **_skill_json(figures.judged),
        "lately": _skill_json(figures.judged.lately),
    }


def _habit_json(statistics: Statistics, rules: str) -> dict[str, object]:
    met = habits_met(statistics.habits.get(rules, {}), GameKind.of(rules))
    return {
        "habits": {habit: {"chances": len(one), "missed": one.missed} for habit, one in met.items()},
        "habit_trends": {habit: one.trend for habit, one in met.items()},
        "weakest_habit": habit_to_work_on(met),
    }


def _skill_json(judged: JudgedGames) -> dict[str, object]:
    return {"judged": len(judged), "accuracy": judged.accuracy, "par_made": judged.par_made}


def _puzzle_json(attempts: Attempts) -> dict[str, object]:
    return {
        "grade": grade_after(attempts),
        "solved": attempts.solved,
        "tries": attempts.tries.total(),
        "first_try": attempts.first_tries.total(),
    }
