"""Makes `screenshots/` from the real app. Needs the font DejaVu Sans Mono.

Only `phone.png` is not made here: it is a picture from `tests.support.browser --pictures`, halved.

With `--all FOLDER` it draws every screen in every theme and language instead, a sheet for each.
"""

import argparse
import asyncio
import itertools
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from aces_up.core.record import Record
from aces_up.messages.names import THEMES
from aces_up.play.modes.guide import whole_game
from aces_up.play.table.events import Timer
from aces_up.play.table.requests import PuzzleRequest
from tests.support.games import THROWN_AWAY, up_to
from tests.support.player import playing
from tests.support.screenshot import take_screenshot
from tests.support.tour import tour

FOLDER = Path(__file__).parents[2] / "screenshots"
FILMED = whole_game().record
# The screens of the tour that the docs show, and the names of their files.
SHOWN = {
    "loss": "end",
    "firing-squad": "firing-squad",
    "lesson": "lesson",
    "statistics": "statistics",
}


def new_player(scratch):
    os.environ.update(ACES_UP_HOME=tempfile.mkdtemp(dir=scratch), COLORTERM="truecolor", LANGUAGE="en")
    os.environ.pop("NO_COLOR", None)


def sheet(pictures, columns):
    width, height = (side + 8 for side in pictures[0].size)
    whole = Image.new("RGB", (columns * width - 8, -(-len(pictures) // columns) * height - 8), "grey")
    for index, picture in enumerate(pictures):
        whole.paste(picture, (index % columns * width, index // columns * height))
    return whole


async def still(shown, size=(80, 24), keys=(), **settings):
    """A screenshot of a puzzle, or of a game that is played up to the end of a record, after `keys`."""
    is_game = isinstance(shown, Record)
    new_player(Path(os.environ["ACES_UP_HOME"]).parent)
    async with playing(shown.deck if is_game else shown, size, **settings) as player:
        await player.skip(shown.moves if is_game else ())
        await player.send(*[Timer.SECOND] * 131)
        await player.answered()
        for key in keys:
            await player.type(key)
            await player.answered()
        return take_screenshot(player.app)


async def film(path):
    """The last rows of a won game. The table's clock is stepped by hand, so that no frame is dropped."""
    frames, start = [], 51
    with patch("aces_up.tui.widgets.table.time") as clock:
        clock.monotonic.return_value = 0.0
        async with playing(FILMED.deck, animations=True) as player:
            table = player.app.table.table_widget
            await player.skip(FILMED.moves[:start])
            await player.send(*[Timer.SECOND] * 131)
            clock.monotonic.return_value += 1
            await player.until(lambda: not table.is_moving)
            frames.append((take_screenshot(player.app), 2000))
            for move in FILMED.moves[start:]:
                await player.type(str(move.pile + 1) if hasattr(move, "pile") else "space")
                await player.answered()
                while table.is_moving:
                    step = 100 if player.state.position.is_over else 40
                    clock.monotonic.return_value += step / 1000
                    await player.pilot.pause(0.05)
                    frames.append((take_screenshot(player.app), step))
                frames.append((frames[-1][0], 2500 if player.state.position.is_over else 420))
            assert player.state.record == FILMED
    colours = sheet([frame for frame, _ in frames[::20]], 1).quantize(128)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame, _ in frames)
    first.save(path, save_all=True, append_images=rest, duration=[time for _, time in frames], loop=0)


async def screenshots(scratch):
    new_player(scratch)
    pictures = {SHOWN[name]: take_screenshot(player.app) async for name, player in tour() if name in SHOWN}
    middle = up_to(FILMED, 51)
    pictures["table"] = await still(middle, (120, 34))
    pictures["menu"] = await still(middle, keys=["n"])
    # Taller than 24 lines, so that the strip of rows fits beside an answer of four steps.
    pictures["review"] = await still(THROWN_AWAY, (80, 27), keys=["v", "h"])
    pictures["puzzle"] = await still(PuzzleRequest(grade=4))
    pictures["themes"] = sheet(
        [
            await still(middle, theme="dark", language="fi"),
            await still(middle, theme="light", four_colours=True),
            await still(middle, theme="contrast"),
            await still(middle, ascii_only=True),
        ],
        2,
    )
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
    new_player(scratch)
    await film(FOLDER / "play.gif")


async def every_screen(scratch, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for theme, language in itertools.product(THEMES, ("en", "fi")):
        new_player(scratch)
        pictures = [take_screenshot(player.app) async for _, player in tour(theme=theme, language=language)]
        sheet(pictures, 4).save(folder / f"{theme}-{language}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    everything = parser.parse_args().all
    with tempfile.TemporaryDirectory() as homes:
        asyncio.run(every_screen(homes, everything) if everything else screenshots(homes))
