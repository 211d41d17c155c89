"""The web server. Every address on it begins with a secret, and it answers only its own page."""

import asyncio
import secrets
import signal
import socket
import sys
import webbrowser
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from threading import Thread

import jinja2
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from aces_up.messages import browser as words
from aces_up.web import addresses
from aces_up.web.game import Game

_PAGE_FOLDER = Path(__file__).with_name("page")
_HEADERS = {
    # The terminal's script adds its own styles to the page.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HEARTBEAT_SECONDS = 15


class Site:
    """The secret is in the link and not in a cookie, which a browser would send to every port of the host."""

    def __init__(self, game: Game) -> None:
        self.secret = secrets.token_urlsafe(16)
        # Other users of a computer can read a browser's command line, so the link that goes there works once.
        self.ticket = secrets.token_urlsafe(16)
        self._is_ticket_used = False
        self._game = game

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._admit])
        root = f"/{self.secret}"
        application.add_routes(
            [
                web.get(f"{root}/", self._page),
                web.get(f"{root}/ws", self._connect),
                web.get(f"{root}/newest-tab", self._newest_tab),
                web.static(f"{root}/page", _PAGE_FOLDER),
                web.static(f"{root}/terminal", str(files("textual_serve") / "static")),
            ]
        )
        return application

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        if request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden
        if _begins_with(request, self.ticket) and not self._is_ticket_used:
            self._is_ticket_used = True
            raise web.HTTPSeeOther(f"/{self.secret}/")
        if not _begins_with(request, self.secret):
            raise web.HTTPForbidden(text=words.wrong_link())
        if request.path == f"/{self.secret}":
            raise web.HTTPSeeOther(f"/{self.secret}/")
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        template = jinja2.Template((_PAGE_FOLDER / "index.html").read_text("utf-8"), autoescape=True)
        page = template.render(words.page_words(), socket=f"ws://{request.host}/{self.secret}/ws")
        return web.Response(text=page, content_type="text/html", headers=_HEADERS)

    async def _newest_tab(self, request: web.Request) -> web.Response:
        """A tab that has lost its connection asks this, so as not to take the game from a newer one."""
        return web.json_response(self._game.tabs_opened)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        try:
            width, height = int(request.query.get("width", 80)), int(request.query.get("height", 24))
        except ValueError:
            raise web.HTTPBadRequest from None
        tab = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS)
        await tab.prepare(request)
        try:
            await self._game.move_to(tab, width, height)
            async for message in tab:
                if message.type is WSMsgType.TEXT:
                    await self._game.pass_on(tab, message.json())
        finally:
            await self._game.lose(tab)
        return tab


def _begins_with(request: web.Request, secret: str) -> bool:
    first_part = request.rel_url.raw_path.removeprefix("/").partition("/")[0]
    return first_part.isascii() and secrets.compare_digest(first_part, secret)


def serve(listener: socket.socket, command: str, opens_browser: bool) -> int:
    """Serves the game that `command` starts, until a signal comes. Returns the exit status."""
    return asyncio.run(_serve(listener, command, opens_browser))


async def _serve(listener: socket.socket, command: str, opens_browser: bool) -> int:
    game = Game(command)
    site = Site(game)
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    listening = web.SockSite(runner, listener)
    await listening.start()
    signals = asyncio.Queue[int]()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)
    host, port = listener.getsockname()[:2]
    try:
        print(*addresses.announcement(host, port, site.secret), sep="\n", flush=True)
        if opens_browser:
            link = addresses.link_to(addresses.reachable_addresses(host)[0], port, site.ticket)
            Thread(target=webbrowser.open, args=[link], daemon=True).start()  # It may wait for the browser.
        return 128 + await signals.get()
    finally:
        await listening.stop()
        with suppress(OSError):  # The terminal may have closed.
            await game.stop()
        await runner.cleanup()
