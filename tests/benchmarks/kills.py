"""Four windows play at once and are killed at random moments. No move that was shown may be lost."""

import argparse
import os
import random
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.paths import database_path
from tests.support.games import by_thumb, up_to
from tests.support.player import keys_for
from tests.support.terminal import Terminal

WINDOWS = 4


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args(argv).kills
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(WINDOWS) as windows:
        os.environ["ACES_UP_HOME"] = home
        shown = dict(enumerate(windows.map(_play_and_kill, range(1, kills + 1)), 1))

        database = Database(database_path())
        assert database.read("PRAGMA integrity_check")[0][0] == "ok"
        assert not list(database.path.parent.glob("*damaged*"))
        games = {int(game.state.deck.number): game.state for game in history.every_game(database)}
    for deal, (score, row) in shown.items():
        if (score, row) == (0, 1) and deal not in games:
            continue
        state = games[deal]
        assert state.record == up_to(by_thumb(deal), state.cursor), f"deal {deal} has moves of another game"
        assert state.position.score >= score, f"deal {deal} lost a discard"
        assert 13 - state.position.rows_left >= row, f"deal {deal} lost a deal"
    assert games, "no window made a move"
    moves = sum(state.cursor for state in games.values())
    print(f"{kills} kills, {len(games)} of them in play; {moves} moves saved, none that was shown lost")
    return 0


def _play_and_kill(deal):
    """The score and the row that were on the screen when the window was killed."""
    chance, keys = random.Random(deal), keys_for(by_thumb(deal).moves)
    with Terminal("--deal", deal) as terminal:
        if deal % 10 == 1:  # while it starts
            terminal.idle(chance.uniform(0.2, 1.5))
        else:
            terminal.expect("Stock")
            for key in keys[: chance.randrange(2, len(keys))]:
                terminal.type(key)
                terminal.idle(chance.uniform(0, 0.03))
        terminal.process.kill()
        terminal.status()
        assert "not saving" not in terminal.text
        found = re.search(r"Score (\d+)/48.* Row (\d+)/13", terminal.text)
        return tuple(map(int, found.groups())) if found else (0, 1)


if __name__ == "__main__":
    sys.exit(main())
