"""The command that runs each tool."""

import time
from pathlib import Path

import click

from aces_up.analysis.lessons.positions import POSITIONS_FILE
from aces_up.analysis.puzzles.catalogue import catalogue_file
from aces_up.model.game_kind import GameKind
from aces_up.tools import puzzles, translations
from aces_up.tools.lessons import finding
from aces_up.tools.training import classic, firing_squad, fitting, learning

COMMAND = "python -m aces_up.tools"
TRAINING_METHODS = {GameKind.CLASSIC: classic.METHOD, GameKind.FIRING_SQUAD: firing_squad.METHOD}

_POSITIVE = click.IntRange(min=1)
_game_option = click.option(
    "--rules",
    "game",
    type=click.Choice([game.value for game in GameKind]),
    default=GameKind.CLASSIC.value,
    callback=lambda _context, _option, name: GameKind(name),
    help="The game.",
)
_out_option = click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write, in place of the game's own.",
)


@click.group(context_settings={"show_default": True})
def tools() -> None:
    """Rebuild the data files of Aces Up."""


@tools.command("train")
@_game_option
@click.option("--rounds", type=_POSITIVE, help="By default as many as the game's own network had.")
@click.option("--games", type=_POSITIVE, help="The games in each round, with the same default.")
@click.option("--seed", type=click.IntRange(min=0), default=1)
@_out_option
def train(game: GameKind, rounds: int | None, games: int | None, seed: int, out: Path | None) -> None:
    """Train a coach's network by self-play."""
    method = TRAINING_METHODS[game]
    rounds = rounds or method.rounds
    for done, weights in enumerate(fitting.train(method, rounds, games or method.games_per_round, seed), 1):
        if done % 20 == 0 or done == rounds:
            click.echo(f"round {done} of {rounds}, {time.process_time():.0f} s of CPU time")
        if done == rounds:
            learning.save(weights, out or method.weights_file)


@tools.command("puzzles")
@_game_option
@click.option("--seed", type=_POSITIVE, default=1, help="Also the first deal to look at.")
@click.option("--size", type=_POSITIVE, default=puzzles.PUZZLES_PER_GRADE, help="The puzzles of each grade.")
@_out_option
def build_puzzles(game: GameKind, seed: int, size: int, out: Path | None) -> None:
    """Build a catalogue of puzzles."""
    text = puzzles.catalogue_text(game, seed, size)
    _write(out or catalogue_file(game), f"puzzles --rules {game} --seed {seed} --size {size}", text)


@tools.command("lessons")
@click.option("--deals", type=_POSITIVE, default=finding.DEALS, help="Look at deals 1 to this, in each game.")
@_out_option
def build_lessons(deals: int, out: Path | None) -> None:
    """Find the positions of the lessons."""
    _write(out or POSITIONS_FILE, f"lessons --deals {deals}", finding.positions_text(deals))


@tools.command("translations")
@click.argument("language")
def update_translations(language: str) -> None:
    """Update a language's catalogue from the source.

    LANGUAGE is a code such as fi. Its .po file keeps the translations that it has, and is compiled into
    its .mo file.
    """
    click.echo(f"{language}.po: {translations.update(language)} messages to translate")


def _write(path: Path, arguments: str, text: str) -> None:
    """Writes a data file, headed by the command that makes it."""
    path.write_text(f"# {COMMAND} {arguments}\n{text}", encoding="ascii", newline="\n")


if __name__ == "__main__":
    tools(prog_name=COMMAND)
