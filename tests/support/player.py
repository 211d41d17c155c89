"""Drives the real app through Textual's Pilot, as a player would."""

import asyncio
from contextlib import ExitStack, asynccontextmanager
from unittest.mock import patch

from textual import events
from textual.css.stylesheet import Stylesheet
from textual.keys import _character_to_key
from textual.screen import Screen

from aces_up.core.deals import Deck
from aces_up.engine.link import Engine
from aces_up.model.clock import Clock
from aces_up.play.derived.questions import Judge, questions
from aces_up.play.reducer.moves import step_delay
from aces_up.play.session.session import Services
from aces_up.play.table.events import Play, Timer
from aces_up.play.table.requests import GameRequest, Request
from aces_up.tui.app import AcesUp
from aces_up.tui.drawing.column_layout import reserve_top
from aces_up.tui.widgets.canvas import TableEvent
from tests.support.games import keys_for
from tests.support.services import InProcessEngine


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        # The time stamp of mouse events. It is simulated, so a busy machine cannot split a double click.
        self._now = 0.0

    @property
    def state(self):
        return self.table.cards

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
        found = [(line.index(words), y) for y, line in enumerate(self.lines) if words in line]
        assert found, f"{words} is not on the screen:\n{self.text}"
        return found[0]

    async def settle(self):
        """Wait until all input is handled and the screen is laid out, so that a click finds its target."""
        await self._unless_ended(self.app.waiting_input.join())
        await self.pilot.pause(0)
        async with asyncio.timeout(30):
            while self.app.is_running and self._is_busy():
                await asyncio.sleep(0.005)

    def _is_busy(self):
        widgets = [
            widget for screen in self.app.screen_stack[-1:] for widget in screen.walk_children(with_self=True)
        ]
        return any(widget.message_queue_size or widget._layout_required for widget in widgets)

    async def until(self, condition):
        """Wait for words to appear, or for a function to be true."""
        try:
            async with asyncio.timeout(30):
                while not (condition() if callable(condition) else self.sees(condition)):
                    await self.pilot.pause(0.01)
        except TimeoutError:
            raise AssertionError(f"never saw {condition}:\n{self.text}") from None

    async def type(self, *keys):
        """Send the keys all at once, as if they were typed ahead."""
        for key in keys:
            character = key if len(key) == 1 else None
            if key == "space":
                character = " "
            self.app.post_message(events.Key(_character_to_key(character) if character else key, character))
        await self._delivered()

    async def mouse(self, *steps, button=1, after=1.0):
        """Send raw mouse events, each a (kind, position). Textual makes clicks of them, as in a terminal."""
        self._now += after
        for kind, (x, y) in steps:
            event = kind(None, x, y, 0, 0, button, False, False, False)
            event.time = self._now
            self.app.post_message(event)
        await self._delivered()

    async def click(self, place, button=1, times=1, after=1.0):
        place = self.place(place)
        await self.mouse(
            *[(events.MouseDown, place), (events.MouseUp, place)] * times, button=button, after=after
        )

    async def drag(self, start, *places):
        way = [(events.MouseMove, self.place(place)) for place in places]
        await self.mouse((events.MouseDown, self.place(start)), *way, (events.MouseUp, way[-1][1]))

    def place(self, place):
        """A point on the screen, from a pile's number, "stock", "discards", or words that are shown."""
        if isinstance(place, tuple):
            return place
        if place == "reserve":
            x, y = self.place("discards")
            return x, y + reserve_top(self.app.table.render_options.geometry)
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

    async def send(self, *happenings):
        for event in happenings:
            self.app.table.post_message(TableEvent(event))
        await self.settle()

    async def skip(self, moves):
        """Play these moves without their keys, which is quicker."""
        await self.send(*map(Play, moves))

    async def answered(self):
        """Wait until the coach and the solver have answered, and the screen shows their answers."""
        await self.until(lambda: all(_is_warm_up(one) for one in questions(self.table) if one))
        for field in self.app.screen.query("Input"):
            field.cursor_blink = False
        await self.settle()

    async def run(self):
        """Send the timer's events until no automatic move is due."""
        while step_delay(self.table):
            await self.send(Timer.STEP)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self._delivered()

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


def _is_warm_up(question):
    return isinstance(question, Judge) and not question.record.moves


_parse_rules, _parsed_rules = Stylesheet._parse_rules, {}


def _parse_rules_once(stylesheet, *args, **options):
    """Every app would parse the same CSS again."""
    key = args, *options.items(), *stylesheet._variables.items()
    if key not in _parsed_rules:
        _parsed_rules[key] = _parse_rules(stylesheet, *args, **options)
    return _parsed_rules[key]


def _skip_frame(screen):
    screen._dirty_widgets.clear()


@asynccontextmanager
async def playing(
    cards=None,
    size=(80, 24),
    *,
    rules=None,
    level=None,
    ascii_only=False,
    live=False,
    paints=False,
    clock=None,
    **settings,
):
    """Run the app, and yield a `Player`.

    Unless `live`, it has no timers, and the coach runs in this process.
    Unless `live` or `paints`, the screen is painted only when the test looks at it, not after every event.
    """
    cards = Deck.numbered(cards) if isinstance(cards, int) else cards
    request = cards if isinstance(cards, Request) else GameRequest(cards, rules, level)
    services = Services(Engine if live else InProcessEngine, clock or Clock(), has_timers=live)
    app = AcesUp(request, {"animations": False} | settings, ascii_only=ascii_only, services=services)
    with ExitStack() as patches:
        patches.enter_context(patch.object(Stylesheet, "_parse_rules", _parse_rules_once))
        if not (live or paints):
            patches.enter_context(patch.object(Screen, "_compositor_refresh", _skip_frame))
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
