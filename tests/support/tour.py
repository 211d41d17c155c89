"""A walk through every screen, for the tests that hold them all to a standard, and for the pictures."""

from contextlib import closing
from dataclasses import replace

from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from tests.support.games import LOSS, WIN, by_thumb, saved, up_to
from tests.support.player import keys_for, playing


async def tour(size=(80, 24), **settings):
    """Yields the name of each screen with the player who is looking at it."""
    with closing(Saves(database_path())) as saves:
        for record in [*map(by_thumb, range(100, 140)), WIN]:
            saves.leave(replace(saved(record), seconds=2.0 * len(record.moves)))

    async with playing(up_to(WIN, 30), size, **settings) as player:
        app = player.app
        steps = {
            "table": ([], None),
            "hint": (
                ["w", "h"],
                lambda: app.screen.marks.hint and "✓" in app.screen.score_bar.facts.verdict.text,
            ),
            "held": (["w", "right", "m"], None),
            "refusal": (["escape", "left", "space"], None),
            "win": (keys_for(WIN.moves[30:]), None),
            "new-game": (["n", "1"], None),
            "loss": (["enter", *keys_for(LOSS.moves)], None),
            "review": (["v"], lambda: app.screen.review),
            "decision": (["enter"], None),
            "best-line": (["escape", "escape", "b"], lambda: app.screen.state.steps),
            "statistics": (["escape", "s"], None),
            "options": (["escape", "o", "up", "up", "up"], None),
            "keys": (["k", "enter"], None),
            "help": (["escape", "escape", "escape", "?"], None),
            "help-keys": (["k"], None),
            "guide": (["g"], None),
        }
        for name, (keys, ready) in steps.items():
            await player.type(*keys)
            if ready:
                await player.until(ready)
            await player.pilot.pause()
            yield name, player
