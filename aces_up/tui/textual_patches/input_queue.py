"""Keeps typed-ahead input in order.

Textual sends a key to whatever has the focus when the key arrives, and routes keys and clicks differently. If
`n`, `Enter` and `1` were typed fast, all three would reach the table before the dialog of `n` had opened.
Here each event waits until the one before it has been handled. No upstream issue is known.
"""

import asyncio
from contextlib import suppress

from textual import events, on
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump

from aces_up.tui.textual_patches.clicks import ClickFilter

_BUSY_TIMEOUT = 3.0  # the most seconds that a busy widget may delay the next input
# Textual gets one frame's time to draw the result of a key before we check that the key has been handled.
# There is no such wait when more input is queued.
_DRAW_DELAY_SECONDS = 1 / 60


class InOrderApp(App[None]):
    """An app that queues keys, clicks and pastes, and handles them strictly one at a time."""

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.waiting_input = asyncio.Queue[events.Event]()
        self._clicks = ClickFilter()
        self._current_input: events.Event | None = None
        self._input_task: asyncio.Task[None] | None = None

    def accept_input(self) -> None:
        """Starts handling input. Until this is called, input stays in the queue."""
        self._input_task = asyncio.create_task(self._dispatch_input())

    def interpret(self, event: events.Event) -> events.Event | None:
        """What an input stands for, or None to ignore it. All earlier input has been handled by now."""
        return event

    @on(events.Unmount)
    def _stop_input(self) -> None:
        if self._input_task:
            self._input_task.cancel()

    async def on_event(self, event: events.Event) -> None:
        is_new = event is not self._current_input and not event.is_forwarded
        if is_new and not self._clicks.accepts(event):
            return
        # Hovers skip the queue: there are many of them, and they change nothing.
        is_hover = isinstance(event, events.MouseMove) and not event.button
        if is_new and isinstance(event, events.InputEvent | events.Paste) and not is_hover:
            self.waiting_input.put_nowait(event)
        else:
            await super().on_event(event)

    async def _dispatch_input(self) -> None:
        """Passes the queued events to Textual one by one, waiting until each has been handled."""
        while self.screen_stack:
            # The screen may have just opened, or a dialog over it may have just closed.
            await _wait_until_idle(self.screen)
            self._current_input = self.interpret(await self.waiting_input.get())
            if self._current_input:
                await self._deliver(self._current_input)
            self.waiting_input.task_done()

    async def _deliver(self, event: events.Event) -> None:
        path = self._bubble_path(event) if self.screen_stack else []
        self.post_message(event)
        if self.waiting_input.empty():
            await asyncio.sleep(_DRAW_DELAY_SECONDS)
        for node in (self, *path):
            await _wait_until_idle(node)

    def _bubble_path(self, event: events.Event) -> list[MessagePump]:
        """The nodes that an event will bubble through, up to the app."""
        target = self.focused
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                target = self.mouse_captured or self.get_widget_at(*event.screen_offset)[0]
        return list((target or self.screen).ancestors_with_self)


async def _wait_until_idle(node: MessagePump) -> None:
    """Waits until the node has handled every message that is already in its queue."""
    done = asyncio.Event()
    if node.call_later(asyncio.Event.set, done):
        with suppress(TimeoutError):
            async with asyncio.timeout(_BUSY_TIMEOUT):
                await done.wait()
