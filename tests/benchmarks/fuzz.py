"""Random keys, clicks, drags and resizes. Nothing may raise, and every saved game and puzzle must replay."""

import argparse
import asyncio
import io
import itertools
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from typing import get_args

from aces_up.formats.records import read_record
from aces_up.messages.locale import languages
from aces_up.model.settings import PACES
from aces_up.play.derived.questions import questions
from aces_up.play.reducer.moves import step_delay
from aces_up.play.table.requests import PuzzleRequest
from aces_up.play.table.state import DialogName
from aces_up.storage import history, rows
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path, settings_path
from tests.support.games import LOSS, SLIDE_PUZZLE, SQUAD_WIN, THROWN_AWAY, WIN, up_to
from tests.support.player import playing

KEYS = [
    *"12345a" * 4,
    *["space", "enter", "escape"] * 6,
    *["left", "right", "up", "down"] * 2,
    *"mmdurnhhwvvbbcsogkpt?0x[é",
    *["home", "end", "tab", "delete", "backspace", "pagedown", "f1", "ctrl+z", "shift+tab"],
]
PASTES = ["24", "#ms1", "9" * 300, "[/x]\x1b[2J\n1 2 3", ""]
SIZES = [*[(80, 24), (44, 20)] * 3, (200, 60), (120, 36), (61, 22), (30, 10), (1, 1)]

# A table, and the keys that lead from it to where the random input begins.
STARTS = [
    (up_to(SQUAD_WIN, 18), "n"),
    (THROWN_AWAY, "v"),
    (up_to(WIN, 30), "s"),
    (up_to(WIN, -3), "o"),
    (None, "o k"),
    (up_to(SQUAD_WIN, -6), "?"),
    (PuzzleRequest(record=SLIDE_PUZZLE), "1"),
    (up_to(SQUAD_WIN, 0), "g"),
    (up_to(SQUAD_WIN, 0), "g g"),
    (LOSS, "b"),
    (THROWN_AWAY, "enter"),
    (THROWN_AWAY, "v" + " right" * 13),
]
SCREENS = [
    *get_args(DialogName),
    "GameMode",
    "PuzzleMode",
    "Guide",
    "LessonExercise",
    "BestLineMode",
    "RowReview",
    "ReviewSummary",
]


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--events-a-start", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--still", action="store_true", help="no timers and no other processes, which is quicker"
    )
    options = parser.parse_args(argv)
    chance, screens, starts = random.Random(options.seed), Counter(), itertools.cycle(STARTS)
    random.seed(options.seed)  # for the deals
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACES_UP_HOME"] = home
        while screens.total() < options.events:
            asyncio.run(_fuzz(*next(starts), options, chance, screens))
            settings_path().unlink(missing_ok=True)  # or most keys would soon be bound to something else
        with closing(Database(database_path())) as database:
            games = list(history.every_game(database))
            puzzles = list(map(rows.puzzle_of, database.read(rows.SELECT_PUZZLES)))
    for saved in (*games, *puzzles):
        assert read_record(io.BytesIO(str(saved.state.record).encode())).end() == saved.state.position
    squads = sum(game.state.rules.reserve for game in games)
    print(f"{screens.total()} events, no exception")
    print(f"All {len(games)} saved games ({squads} of Firing Squad) and {len(puzzles)} puzzles replay")
    print(", ".join(f"{name} {screens[name]}" for name in SCREENS))
    assert games
    assert puzzles
    assert all(screens[name] for name in SCREENS), "a screen was never reached"
    return 0


async def _fuzz(cards, keys, options, chance, screens):
    settings = {
        "animations": chance.random() < 0.7,
        "pace": chance.choice(PACES),
        "language": chance.choice(languages()),
    }
    async with playing(cards, live=not options.still, **settings) as player:
        app = player.app
        app.exit = lambda *args, **kwargs: None  # A click on Quit would end the run.

        def point():
            return chance.randrange(app.size.width), chance.randrange(app.size.height)

        await player.answered()
        await player.type(*keys.split())
        for _ in range(options.events_a_start):
            screens[player.table.dialog or type(player.table.mode).__name__] += 1
            kind = chance.choices(["key", "click", "drag", "resize", "paste"], [72, 17, 7, 3, 1])[0]
            if kind == "click":
                await player.click(
                    point(), button=chance.choice([1, 1, 1, 2, 3]), times=chance.choice([1, 1, 2])
                )
            elif kind == "drag":
                await player.drag(point(), point(), point())
            elif kind == "resize":
                await player.resize(*chance.choice(SIZES))
            elif kind == "paste":
                await player.paste(chance.choice(PASTES))
            else:
                await player.type(chance.choice(KEYS))
            assert player.lines  # With `--still`, only a look paints the screen.
            is_waiting = step_delay(player.table) or any(questions(player.table))
            if chance.random() < 0.1 and is_waiting:  # Some moves and answers get time to arrive.
                await (player.run() if options.still else player.pilot.pause(0.25))


if __name__ == "__main__":
    sys.exit(main())
