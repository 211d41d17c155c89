"""A real server on 127.0.0.1. `tests.support.browser` tries its page in a real browser."""

import asyncio
import shlex
import socket
import sys

import aiohttp
import pytest

from aces_up.cli import main
from aces_up.web import game as web_game
from tests.support.processes import have_ended, wait_until
from tests.support.serving import ACES_UP, Screen, served

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the tests send signals")

OTHER_SITE = "http://127.0.0.1:1"  # only named in a header


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


class Tab:
    def __init__(self, websocket):
        self.websocket, self.screen, self.news = websocket, Screen(), {}
        self.reason_for_closing = None

    @classmethod
    async def open(cls, client, server):
        return cls(await client.ws_connect(f"{server.link}ws?width=80&height=24", origin=server.origin))

    async def type(self, text):
        await self.websocket.send_json(["stdin", text])

    async def until(self, condition):
        while not condition():
            assert self.reason_for_closing is None, self.screen
            message = await self.websocket.receive(timeout=30)
            if message.type is aiohttp.WSMsgType.BINARY:
                self.screen.feed(message.data)
            elif message.type is aiohttp.WSMsgType.TEXT:
                self.news.update([message.json()])
            else:
                self.reason_for_closing = message.extra or "dropped"
        return condition()

    async def expect(self, words):
        return await self.until(lambda: self.screen.find(words))

    async def closing(self):
        return await self.until(lambda: self.reason_for_closing)


async def test_without_the_secret_or_from_another_site_nothing_is_given_and_no_game_starts(client):
    with served() as server:
        secret = server.link.split("/")[-2]
        wrong = [
            f"{server.origin}/{one}" for one in ("", "x" * 22 + "/", f"{secret[:-1]}/", f"{secret}x/", "ä/")
        ]
        refused = [(link, origin) for link in wrong for origin in (None, server.origin)]
        for link, origin in [*refused, (server.link, OTHER_SITE), (server.link, "null")]:
            for path in ("", "newest-tab", "page/page.js"):
                answer = await client.get(link + path, headers={"Origin": origin} if origin else {})
                assert (answer.status, secret in await answer.text()) == (403, False)
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect(f"{link}ws", origin=origin)
        assert server.children() == []


async def test_the_browser_gets_a_link_that_works_once_to_a_page_that_names_no_other_host(client, tmp_path):
    opened = tmp_path / "opened"
    with served("--lang", "fi", browser=f"sh -c 'echo $0 > {opened}' %s") as server:
        wait_until(lambda: opened.exists() and opened.read_text())
        first, second = [await client.get(opened.read_text().strip()) for _ in range(2)]
        assert (str(first.url), first.status, second.status) == (server.link, 200, 403)
        page = await first.text()
        assert '<html lang="fi">' in page
        assert page.count("//") == page.count(server.link.removeprefix("http:")) == 1  # the socket
        assert "default-src 'self'" in first.headers["Content-Security-Policy"]
        assert (await client.get(f"{server.link}terminal/js/textual.js")).status == 200


async def test_the_newest_tab_has_the_same_game_and_no_game_outlives_its_server(client, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")  # A browser shows Unicode, whatever the server's terminal does.
    with served() as server:
        first = await Tab.open(client, server)
        await first.expect("Score 0/48")
        await first.type("n24")
        await first.until(lambda: first.news.get("typing"))
        await first.type("\r")
        await first.until(lambda: not first.news["typing"])
        await first.expect("4♣")  # No move is made, so nothing of this game is stored yet.

        second = await Tab.open(client, server)
        assert await first.closing() == "moved"
        x, y = await second.expect("4♣")
        await second.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")
        await second.expect("Score 1/48")  # The first click counts.

        await second.websocket.close()
        third = await Tab.open(client, server)
        await third.expect("Score 1/48")
        assert await (await client.get(f"{server.link}newest-tab")).json() == third.news["tab"] == 3

        children = server.children()
        server.process.kill()
        assert children
        assert have_ended(children)


async def test_a_line_to_share_reaches_the_page_and_an_unsaved_game_the_terminal(client, home):
    home.write_text("A file is in the folder's place, so nothing can be saved.")
    with served() as server:
        tab = await Tab.open(client, server)
        await tab.expect("Score 0/48")
        await tab.type("p")
        await tab.expect("Puzzle · grade")
        await tab.type("c")
        assert await tab.until(lambda: tab.news.get("share"))
        await tab.type("n24\r1")
        await tab.expect("Score 1/48")
        children = server.children()
        printed = await asyncio.to_thread(server.stop)
        assert await tab.closing() == "stopped"
        assert "could not be saved" in printed
        assert "x1" in printed
        assert have_ended(children)


class FakeTab:
    async def send_json(self, news):
        pass

    async def send_bytes(self, output):
        pass


async def test_a_game_whose_tab_stays_away_closes_so_that_a_terminal_can_resume_it(monkeypatch, tmp_path):
    monkeypatch.setattr(web_game, "WAIT_FOR_TAB_SECONDS", 0)
    closed = tmp_path / "closed"
    game = web_game.Game(f"{shlex.join(ACES_UP)} && touch {closed}")
    tab = FakeTab()
    await game.move_to(tab, 80, 24)
    await game.lose(tab)
    await asyncio.to_thread(wait_until, closed.exists)
    await game.stop()


def failure_of(capsys, *args):
    with pytest.raises(SystemExit) as stop:
        main(["serve", *map(str, args)])
    (line,) = capsys.readouterr().err.splitlines()
    return stop.value.code, line


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        status, line = failure_of(capsys, "--port", port)
    assert (status, f"port {port} is in use" in line) == (1, True)


def test_without_the_extra_one_line_says_how_to_get_it(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    monkeypatch.delitem(sys.modules, "aces_up.web.server", raising=False)
    monkeypatch.delattr("aces_up.web.server", raising=False)
    status, line = failure_of(capsys)
    assert (status, 'pip install ".[web]"' in line) == (1, True)
