"""Keeps typed-ahead input in order.

Textual sends a key to whatever has the focus when it arrives, and lets keys and clicks bubble by different
ways. Typed fast, `n`, `Enter`, `1` would all reach the table before the dialog had opened. Here each event
waits until the one before it has had its effect. No upstream issue is known.
"""

import asyncio
from contextlib import suppress

from textual import events, on
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump

from aces_up.tui.textual_patches.clicks import ClickFilter

_BUSY_TIMEOUT = 3.0  # seconds; no busy widget may hold up input for longer
_HEAD_START = 0.01  # seconds in which a lone key's frame is drawn, before the checks on its effect begin


class InOrderApp(App[None]):
    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.waiting_input = asyncio.Queue[events.Event]()
        self._clicks = ClickFilter()
        self._admitted: events.Event | None = None
        self._path: list[MessagePump] = []  # of the admitted event
        self._is_clear = False  # All input so far has had its effect.
        self._is_crowded = asyncio.Event()  # Input is waiting behind the admitted event.
        self._admitting: asyncio.Task[None] | None = None

    def accept_input(self) -> None:
        """Until this is called, input waits."""
        self._admitting = asyncio.create_task(self._admit())

    @on(events.Unmount)
    def _refuse_input(self) -> None:
        if self._admitting:
            self._admitting.cancel()

    async def on_event(self, event: events.Event) -> None:
        if event is not self._admitted and not event.is_forwarded and not self._clicks.accepts(event):
            return
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        is_hover = isinstance(event, events.MouseMove) and not event.button  # many, and they change nothing
        if is_input and not is_hover and event is not self._admitted:
            self.waiting_input.put_nowait(event)
            if not self._is_clear:
                self._is_crowded.set()
                return
            self._let_in(event)  # Nothing is ahead of it, so it need not go round by the queue.
        await super().on_event(event)

    async def _admit(self) -> None:
        while self.screen_stack:
            await _caught_up(self.screen)  # It may have just opened, or a dialog over it just closed.
            self._is_clear = self.waiting_input.empty()
            if (event := await self.waiting_input.get()) is not self._admitted:
                self._let_in(event)
                self.post_message(event)
            elif self.waiting_input.empty():
                self._is_crowded.clear()
                await _wait(self._is_crowded, _HEAD_START)
            for node in (self, *self._path):
                await _caught_up(node)
            self.waiting_input.task_done()

    def _let_in(self, event: events.Event) -> None:
        self._admitted, self._is_clear = event, False
        self._path = self._path_of(event) if self.screen_stack else []

    def _path_of(self, event: events.Event) -> list[MessagePump]:
        """The nodes that an event will bubble through, up to the app."""
        target = self.focused
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                target = self.mouse_captured or self.get_widget_at(*event.screen_offset)[0]
        return list((target or self.screen).ancestors_with_self)


async def _caught_up(node: MessagePump) -> None:
    done = asyncio.Event()
    if node.call_later(asyncio.Event.set, done):
        await _wait(done, _BUSY_TIMEOUT)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
