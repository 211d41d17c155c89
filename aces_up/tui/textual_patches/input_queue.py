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
_HEAD_START = 0.005  # seconds in which a lone key's frame is drawn, before the checks on its effect begin


class InOrderApp(App[None]):
    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.waiting_input = asyncio.Queue[events.Event]()
        self._clicks = ClickFilter()
        self._admitted: events.Event | None = None
        self._admitting: asyncio.Task[None] | None = None

    def accept_input(self) -> None:
        """Until this is called, input waits."""
        self._admitting = asyncio.create_task(self._admit())

    @on(events.Unmount)
    def _refuse_input(self) -> None:
        if self._admitting:
            self._admitting.cancel()

    async def on_event(self, event: events.Event) -> None:
        is_new = event is not self._admitted and not event.is_forwarded
        if is_new and not self._clicks.accepts(event):
            return
        is_hover = isinstance(event, events.MouseMove) and not event.button  # many, and they change nothing
        if is_new and isinstance(event, events.InputEvent | events.Paste) and not is_hover:
            self.waiting_input.put_nowait(event)
        else:
            await super().on_event(event)

    async def _admit(self) -> None:
        while self.screen_stack:
            await _caught_up(self.screen)  # It may have just opened, or a dialog over it just closed.
            self._admitted = await self.waiting_input.get()
            path = self._path_of(self._admitted) if self.screen_stack else []
            self.post_message(self._admitted)
            if self.waiting_input.empty():
                await asyncio.sleep(_HEAD_START)
            for node in (self, *path):
                await _caught_up(node)
            self.waiting_input.task_done()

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
        with suppress(TimeoutError):
            async with asyncio.timeout(_BUSY_TIMEOUT):
                await done.wait()
