"""Random keys, clicks, drags and resizes. Nothing may raise, and every saved game must replay."""

import argparse
import asyncio
import io
import os
import random
import sys
import tempfile
from collections import Counter

from aces_up.formats.records import read_record
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path, settings_path
from tests.support.games import LOSS, WIN, up_to
from tests.support.player import playing

KEYS = [
    *"1234a" * 5,
    *["space", "enter", "escape"] * 6,
    *["left", "right", "up", "down"] * 2,
    *"mdurnhhwvvbbcsogk?0x[é",
    *["home", "end", "tab", "delete", "backspace", "pagedown", "f1", "ctrl+z", "shift+tab"],
]
SIZES = [(80, 24), (80, 24), (44, 20), (200, 60), (120, 36), (61, 22), (30, 10), (1, 1)]
EVENTS_A_START = 200


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    chance, screens = random.Random(options.seed), Counter()
    random.seed(options.seed)  # for the deals
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACES_UP_HOME"] = home
        while screens.total() < options.events:
            asyncio.run(_fuzz(chance, screens))
            if chance.random() < 0.5:  # or most keys would soon be bound to something else
                settings_path().unlink(missing_ok=True)
        games = list(history.every_game(Database(database_path())))
    for game in games:
        assert read_record(io.BytesIO(str(game.state.record).encode())).end() == game.state.position
    assert games
    print(f"{screens.total()} events, no exception; all {len(games)} saved games replay")
    print(", ".join(f"{name} {count}" for name, count in screens.most_common()))
    return 0


async def _fuzz(chance, screens):
    start = chance.choice([None, LOSS, LOSS, up_to(WIN, -3), up_to(WIN, 30)])
    async with playing(start, animations=chance.random() < 0.7) as player:
        app = player.app
        app.exit = lambda *args, **kwargs: None  # A click on Quit would end the run.

        def point():
            return chance.randrange(app.size.width), chance.randrange(app.size.height)

        for _ in range(EVENTS_A_START):
            screens[type(app.screen).__name__] += 1
            kind = chance.choices(["key", "click", "drag", "resize", "wait"], [70, 17, 7, 3, 3])[0]
            if kind == "click":
                await player.click(
                    point(), button=chance.choice([1, 1, 1, 2, 3]), times=chance.choice([1, 1, 2])
                )
            elif kind == "drag":
                await player.drag(point(), point(), point())
            elif kind == "resize":
                await player.resize(*chance.choice(SIZES))
            else:
                await player.type(chance.choice(KEYS))
            if kind == "wait" or (chance.random() < 0.5 and app.workers):  # Some answers get time to arrive.
                await player.pilot.pause(0.25)


if __name__ == "__main__":
    sys.exit(main())
