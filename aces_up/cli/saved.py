"""`export`, `import` and `stats`. Only `import` changes the saved games."""

from contextlib import closing
from typing import TYPE_CHECKING

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.errors import BadInput
from aces_up.core.rules import FIRING_SQUAD
from aces_up.messages.locale import _, msg
from aces_up.messages.plain import printable
from aces_up.model.clock import Clock
from aces_up.model.storage_errors import NotSaving, StorageError
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path

if TYPE_CHECKING:
    from aces_up.storage.statistics import Attempts, GameTotals, JudgedGames, Statistics

_RECENT_GAMES_SHOWN = 10


@click.command(cls=TranslatedCommand, help=msg("Print your latest game as a record: its deal and its moves."))
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help=msg("Print every game, oldest first. Add --json to make a full backup."),
)
@options.json_option
@options.language_option
def export(everything: bool, as_json: bool) -> None:
    from aces_up.storage.exporting import every_line, latest_line

    database = Database(database_path())
    if everything and as_json:
        for line in every_line(database):
            say_json(**line)
    elif everything:
        for count, game in enumerate(history.every_game(database)):
            if count:
                say("")
            say(str(game.history_record).rstrip())
    elif not (latest := latest_line(database)):
        raise click.ClickException(_("There is no saved game yet."))
    elif as_json:
        say_json(**latest)
    else:
        say(str(latest["record"]).rstrip())


@click.command(
    "import",
    cls=TranslatedCommand,
    help=msg(
        "Add exported games to your saved games.\n\n"
        "FILE is what `aces-up export --all` printed, with or without --json. Use - for standard input."
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def import_(file: str, as_json: bool) -> None:
    from aces_up.formats.records import read_entries
    from aces_up.messages import storage as words
    from aces_up.storage.adding import ImportResult
    from aces_up.storage.importing import import_entries

    def on_bad(line: int, error: BadInput | StorageError) -> None:
        _warn(words.bad_entry(file, line, error))

    with options.opened(file) as source, closing(Database(database_path())) as database:
        try:
            results = import_entries(database, read_entries(source), on_bad, Clock())
        except NotSaving as error:
            raise click.ClickException(words.import_stopped(error)) from None
        finally:
            for notice in database.notices:
                _warn(words.storage_error(notice))
    counts = {
        "imported": results[ImportResult.GAME],
        "updated": results[ImportResult.UPDATED],
        "parted": results[ImportResult.PARTED],
        "skipped": results[ImportResult.SKIPPED] + results[ImportResult.BAD],
        "bad": results[ImportResult.BAD],
        "puzzles": results[ImportResult.PUZZLE],
    }
    if as_json:
        say_json(**counts)
    else:
        say(*words.import_report(**counts))
    if counts["bad"]:
        raise click.exceptions.Exit(options.BadUse.exit_code)


def _warn(message: str) -> None:
    click.echo(f"aces-up: {printable(message, 500)}", err=True)


@click.command(cls=TranslatedCommand, help=msg("Print your statistics."))
@options.json_option
@options.language_option
def stats(as_json: bool) -> None:
    from aces_up.storage.statistics import statistics

    database = Database(database_path())
    report = _say_as_json if as_json else _say_in_words
    report(statistics(database, Clock().today()), history.recent(database, _RECENT_GAMES_SHOWN))


def _say_in_words(statistics: "Statistics", recent: list[history.PastGame]) -> None:
    from aces_up.messages.statistics import game_lines
    from aces_up.messages.statistics_pages import damaged_games_section, pages

    if not statistics.rules_begun:
        say(_("No game has ended yet."), "")
    for page in pages(statistics, 76):
        say(page.title, *(f"  {line}".rstrip() for line in page.lines), "")
    if notes := damaged_games_section(statistics):
        say(*notes, "")
    if recent:
        say(_("Recent games"), *(f"  {line}" for line in game_lines(recent, 100, names_rules=True)))


def _say_as_json(statistics: "Statistics", recent: list[history.PastGame]) -> None:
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
        fives={
            "played": statistics.fives,
            "streak": statistics.five_streak.days,
            "best_streak": statistics.five_streak.best,
        },
        mistakes_due=statistics.mistakes_due,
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


def _totals_json(figures: "GameTotals") -> dict[str, object]:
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


def _habit_json(statistics: "Statistics", rules: str) -> dict[str, object]:
    from aces_up.messages.statistics_pages import habit_to_work_on, opportunities_by_habit

    met = opportunities_by_habit(statistics, rules)
    return {
        "habits": {habit: {"chances": len(one), "missed": one.missed} for habit, one in met.items()},
        "habit_trends": {habit: one.trend for habit, one in met.items()},
        "weakest_habit": habit_to_work_on(statistics, rules),
    }


def _skill_json(judged: "JudgedGames") -> dict[str, object]:
    return {"judged": len(judged), "accuracy": judged.accuracy, "par_made": judged.par_made}


def _puzzle_json(attempts: "Attempts") -> dict[str, object]:
    from aces_up.analysis.puzzles import grade_after

    return {
        "grade": grade_after(attempts),
        "solved": attempts.solved,
        "tries": attempts.tries.total(),
        "first_try": attempts.first_tries.total(),
    }
