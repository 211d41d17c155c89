"""Drives the real app through Textual's Pilot, as a player would."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from aces_up.core.deals import Deck
from aces_up.play.request import GameRequest, PuzzleRequest
from aces_up.tui.app import AcesUp
from tests.support.games import keys_for

KEY_NAMES = {" ": "space", "?": "question_mark", "#": "number_sign", ",": "comma"}


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def state(self):
        return self.table.game

    @property
    def table(self):
        return self.app.table.state

    @property
    def moves(self):
        return " ".join(map(str, self.state.record.moves))

    @property
    def lines(self):
        """The screen as text."""
        with self.app._context():
            return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def sees(self, words):
        """Whether the words are on the screen, wherever their lines break."""
        return words in " ".join(self.text.replace("│", " ").split())

    def find(self, words):
        return next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)

    async def settle(self):
        await self._unless_ended(self.app.waiting_input.join())
        await self.pilot.pause(0)

    async def until(self, condition):
        """Wait for words to appear, or for a function to be true."""
        try:
            async with asyncio.timeout(30):
                while not (condition() if callable(condition) else self.sees(condition)):
                    await self.pilot.pause(0.01)
        except TimeoutError:
            raise AssertionError(f"never saw {condition}:\n{self.text}") from None

    async def type(self, *keys):
        """Keys in one burst, as typed ahead."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(KEY_NAMES.get(key, key), character))
        await self._delivered()

    async def mouse(self, *steps, button=1):
        """Raw mouse events, each a kind and a place. Clicks arise from them as in a terminal."""
        for kind, (x, y) in steps:
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
        await self._delivered()

    async def click(self, place, button=1, times=1):
        place = self.place(place)
        self.app._click_chain_last_time = None  # long after the last click
        await self.mouse(*[(events.MouseDown, place), (events.MouseUp, place)] * times, button=button)

    async def drag(self, start, *places):
        way = [(events.MouseMove, self.place(place)) for place in places]
        await self.mouse((events.MouseDown, self.place(start)), *way, (events.MouseUp, way[-1][1]))

    def place(self, place):
        """A point on the screen, from a pile's number, "stock", "discards", or words that are shown."""
        if isinstance(place, tuple):
            return place
        if place == "reserve":
            x, y = self.place("discards")
            return x, y + 5
        columns = {"stock": 0, 1: 1, 2: 2, 3: 3, 4: 4, "discards": 5}
        if place not in columns:
            return self.find(place)
        region = self.app.table.table_widget.columns[columns[place]].region
        return region.x + region.width // 2, region.y + 2

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()

    async def play(self, moves):
        await self.type(*keys_for(moves))

    async def _delivered(self):
        received = asyncio.Event()
        self.app.call_later(received.set)
        await self._unless_ended(received.wait())
        await self.settle()

    async def _unless_ended(self, waiting):
        task = asyncio.ensure_future(waiting)
        while not task.done() and self.app.is_running and not self.app.crash:
            await asyncio.wait([task], timeout=0.1)
        task.cancel()
        if self.app.crash:
            raise self.app.crash


@asynccontextmanager
async def playing(cards=None, size=(80, 24), *, rules=None, level=None, ascii_only=False, **settings):
    cards = Deck.numbered(cards) if isinstance(cards, int) else cards
    request = cards if isinstance(cards, PuzzleRequest) else GameRequest(cards, rules, level)
    app = AcesUp(request, {"animations": False} | settings, ascii_only=ascii_only)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot)
