"""Wins deal 24 through `textual serve` in Chromium, by keys and by clicks, with a hint. It is not run in CI.

It needs `chromium` on the path, and `pip install textual-dev playwright`. The server listens on localhost.
"""

import argparse
import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import pyte
from playwright.sync_api import sync_playwright

from aces_up import Deal, Discard
from tests.support.games import WIN, keys_for

ACES_UP = (sys.executable, "-m", "aces_up")


class Visitor:
    """The page draws on a canvas, so its text is read from what the server sends to it."""

    def __init__(self, page):
        self.page = page
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        page.on("websocket", self._listen)

    def _listen(self, websocket):
        websocket.on("framereceived", self._received)
        websocket.on("framesent", self._sent)

    def _received(self, frame):
        if isinstance(frame, bytes):
            self._stream.feed(frame.replace(b"\x1b[?2026$p", b""))  # pyte does not know this query.

    def _sent(self, frame):
        kind, *body = json.loads(frame)
        if kind == "resize":
            self.screen.resize(body[0]["height"], body[0]["width"])

    def expect(self, words):
        """Wait for words on the screen. Returns their column and line."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            for y, line in enumerate(self.screen.display):
                if words in line:
                    return line.index(words), y
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never saw {words!r}:\n" + "\n".join(self.screen.display))

    def click(self, cell, button="left"):
        box = self.page.locator(".xterm-screen").bounding_box()
        x = box["x"] + (cell[0] + 0.5) * box["width"] / self.screen.columns
        y = box["y"] + (cell[1] + 0.5) * box["height"] / self.screen.lines
        self.page.mouse.click(x, y, button=button)
        self.page.wait_for_timeout(300)  # or the next click would make it a double click


@contextmanager
def served():
    """Serve the game on localhost, and yield its address."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
    game = shlex.join([*ACES_UP, "--deal", "24"])
    command = [sys.executable, "-m", "textual_dev", "serve", "-h", "127.0.0.1", "-p", str(port), "-c", game]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while not _is_listening(port):
                assert server.poll() is None, "textual serve did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def _is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def play(visitor):
    visitor.expect("Score 0/48")
    visitor.page.wait_for_timeout(1000)  # The page settles on its size.
    piles = [visitor.expect(card.label) for card in WIN.deck.cards[:4]]
    stock = visitor.expect("rows")[0], piles[0][1]
    visitor.click(visitor.expect("Score"))  # This gives the page the keyboard.
    visitor.page.keyboard.press("h")
    visitor.expect("Discard 4♣")

    half = len(WIN.moves) // 2
    for key in keys_for(WIN.moves[:half]):
        visitor.page.keyboard.press(key.capitalize() if len(key) > 1 else key)
    visitor.expect(f"Score {WIN.positions()[half].score}/48")
    for move in WIN.moves[half:]:
        if move == Deal():
            visitor.click(stock)
        elif isinstance(move, Discard):
            visitor.click(piles[move.pile])
        else:
            visitor.click(piles[move.pile], button="right")
            visitor.click(piles[move.gap])
    visitor.expect("Score 48/48")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshot", metavar="PNG", help="where to save a picture of the page at the end")
    screenshot = parser.parse_args().screenshot
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ACES_UP_HOME": home, "LANGUAGE": "en"}
        with served() as address, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1000, "height": 640})
            # Block the page's request for a web font, which it does not need.
            page.route(lambda url: not url.startswith(address), lambda route: route.abort())
            visitor = Visitor(page)
            page.goto(address)
            try:
                play(visitor)
            finally:
                if screenshot:
                    page.screenshot(path=screenshot)
            browser.close()
        statistics = json.loads(subprocess.check_output([*ACES_UP, "stats", "--json"]))
    assert (statistics["played"], statistics["won"]) == (1, 1), statistics
    print("Won in Chromium by keys and clicks, with a hint, and the game is in the history.")


if __name__ == "__main__":
    main()
