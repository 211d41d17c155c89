"""`export` and `stats`: they read the saved games, and change nothing."""

from datetime import date
from typing import TYPE_CHECKING

import click

from aces_up.cli import options
from aces_up.cli.options import say, say_json
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.game import SavedGame
from aces_up.storage.paths import database_path
from aces_up.words.locale import _

if TYPE_CHECKING:
    from aces_up.storage.statistics import Attempts, Figures, Judgements, Statistics

_RECENT = 10


@click.command()
@click.option("--all", "everything", is_flag=True, help="Every game, oldest first.")
@options.json_option
@options.language_option
def export(everything: bool, as_json: bool) -> None:
    """Print the latest game as a record."""
    database = Database(database_path())
    if everything:
        for count, game in enumerate(history.every_game(database)):
            if count and not as_json:
                say("")
            _export(game, as_json)
    elif latest := history.latest(database):
        _export(latest, as_json)
    else:
        raise click.ClickException(_("There is no saved game yet."))


def _export(game: SavedGame, as_json: bool) -> None:
    record = game.record
    if not as_json:
        say(str(record).rstrip())
        return
    position = record.end()
    say_json(
        rules=record.rules.name,
        deal=record.deck.number,
        deck=[str(card) for card in record.deck.cards],
        moves=[str(move) for move in record.moves],
        status=position.status,
        score=position.score,
        seconds=round(game.seconds, 1),
        level=game.level,
        daily=game.daily and game.daily.isoformat(),
        record=str(record),
    )


@click.command()
@options.json_option
@options.language_option
def stats(as_json: bool) -> None:
    """Print the statistics."""
    from aces_up.storage.statistics import statistics

    database = Database(database_path())
    report = _say_as_json if as_json else _say_in_words
    report(statistics(database, date.today()), history.recent(database, _RECENT))


def _say_in_words(statistics: "Statistics", recent: list[history.Entry]) -> None:
    from aces_up.words import statistics as words

    if not statistics.overall.played:
        say(_("No game has ended yet."), "")
    for page in words.pages(statistics, 76):
        say(page.title, *(f"  {line}".rstrip() for line in page.lines), "")
    if notes := words.notes(statistics):
        say(*notes, "")
    if recent:
        say(_("Recent games"), *(f"  {line}" for line in words.entry_lines(recent, 100)))


def _say_as_json(statistics: "Statistics", recent: list[history.Entry]) -> None:
    def levels(rules: str) -> dict[str, object]:
        return {level: _keys(group) for (name, level), group in statistics.by_level.items() if name == rules}

    say_json(
        **_keys(statistics.overall),
        daily_streak=statistics.daily_streak,
        best_daily_streak=statistics.best_daily_streak,
        by_rules={
            name: _keys(group) | {"by_level": levels(name)} for name, group in statistics.by_rules.items()
        },
        puzzles=_puzzle_keys(statistics.attempts),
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
                "par": entry.par,
                "accuracy": entry.accuracy,
            }
            for entry in recent
        ],
    )


def _keys(figures: "Figures") -> dict[str, object]:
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
        **_skill_keys(figures.judged),
        "lately": _skill_keys(figures.judged.lately),
    }


def _skill_keys(judged: "Judgements") -> dict[str, object]:
    return {"judged": len(judged), "accuracy": judged.accuracy, "par_made": judged.par_made}


def _puzzle_keys(attempts: "Attempts") -> dict[str, object]:
    from aces_up.analysis.puzzles import grade_after

    return {
        "grade": grade_after(attempts),
        "solved": attempts.solved,
        "tries": attempts.tries.total(),
        "first_try": attempts.first_tries.total(),
    }


COMMANDS = [export, stats]
