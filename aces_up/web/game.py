"""The server's one game, and the tab that has it.

The game's process outlasts a tab, so that a reload comes back to the very same screen.
`tui/textual_patches/web_driver.py` is the other end of the messages that pass here.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp.web import WebSocketResponse
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

# How long a game waits for its tab to come back. After that it closes, so that a terminal can resume it.
WAIT_FOR_TAB_SECONDS = 60.0


class Game:
    def __init__(self, command: str) -> None:
        self.tabs_opened = 0  # also the number of the newest tab
        self._command = command
        self._process: _Process | None = None
        self._tab: WebSocketResponse | None = None
        self._changing_tabs = asyncio.Lock()
        self._waiting: asyncio.Task[None] | None = None

    async def move_to(self, tab: WebSocketResponse, width: int, height: int) -> None:
        """Gives the game to this tab, and starts it if it is not running."""
        async with self._changing_tabs:
            self.tabs_opened += 1
            await self._send_tab_away("moved")
            self._tab = tab
            await self._tell_tab("tab", self.tabs_opened)
            if self._process:
                await self._process.set_terminal_size(width, height)
                await self._process.send_meta({"type": "new_tab"})
            else:
                self._process = _Process(self._command, self._draw, self._on_news, self._on_end)
                await self._process.start(width, height)

    async def pass_on(self, tab: WebSocketResponse, message: object) -> None:
        """Passes on what the page has sent, if that tab still has the game."""
        if tab is not self._tab or not self._process:
            return
        match message:
            case ["stdin", str(typed)]:
                await self._process.send_bytes(typed.encode(errors="replace"))
            case ["resize", {"width": int(width), "height": int(height)}]:
                await self._process.set_terminal_size(width, height)
            case ["in_front", bool(is_in_front)]:
                await (self._process.focus() if is_in_front else self._process.blur())

    async def lose(self, tab: WebSocketResponse) -> None:
        """Pauses the game if it was in this tab, which has closed or lost its connection."""
        if tab is self._tab and self._process:
            self._tab = None
            if self._waiting:
                self._waiting.cancel()
            self._waiting = asyncio.create_task(self._close_unless_a_tab_comes())
            await self._process.blur()

    async def stop(self) -> None:
        async with self._changing_tabs:
            await self._send_tab_away("stopped")
            if self._process:
                await self._process.stop()

    async def _close_unless_a_tab_comes(self) -> None:
        await asyncio.sleep(WAIT_FOR_TAB_SECONDS)
        async with self._changing_tabs:
            if self._process and self._tab is None:
                await self._process.stop()

    async def _draw(self, output: bytes) -> None:
        if self._tab is not None:
            with suppress(ConnectionError):
                await self._tab.send_bytes(output)

    async def _on_news(self, kind: str, value: object) -> None:
        if kind == "exit_messages":
            print(value, flush=True)
        await self._tell_tab(kind, value)

    async def _on_end(self) -> None:
        self._process = None
        sys.stdout.flush()  # textual-serve has written there whatever error the game printed.
        await self._send_tab_away("ended")

    async def _tell_tab(self, kind: str, value: object) -> None:
        if self._tab is not None:
            with suppress(ConnectionError):
                await self._tab.send_json([kind, value])

    async def _send_tab_away(self, reason: str) -> None:
        tab, self._tab = self._tab, None
        if tab is not None:
            # A phone that has gone to sleep never answers, and must not hold up the next tab.
            with suppress(TimeoutError):
                await asyncio.wait_for(tab.close(message=reason.encode()), 1)


class _Process(AppService):
    """The full-screen game as a child process. Besides its picture, it sends news for the page."""

    def __init__(
        self,
        command: str,
        draw: Callable[[bytes], Awaitable[None]],
        on_news: Callable[[str, object], Awaitable[None]],
        on_end: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(
            command, write_bytes=draw, write_str=_ignore, close=_ignore, download_manager=DownloadManager()
        )
        self._on_news, self._on_end = on_news, on_end

    async def run(self) -> None:
        await super().run()
        await self._on_end()

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"type": "news", "kind": kind, "value": value}:
                await self._on_news(kind, value)


async def _ignore(*_arguments: object) -> None:
    pass
