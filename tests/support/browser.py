"""Plays through `aces-up serve` in Chromium, as on a desktop and as on a phone. It is not run in CI.

It needs `chromium` on the path, and `pip install playwright`. The server listens on 127.0.0.1.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from aces_up import Deal, Discard, ToReserve
from tests.support.games import SQUAD_WIN, WIN, keys_for
from tests.support.serving import ACES_UP, Screen, served

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
# Chromium may look up no name, not even for itself. The page's attempts would still be seen as requests.
CHROMIUM_FLAGS = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
BETWEEN_CLICKS = 550  # milliseconds; a quicker click on the same spot may be taken for a double click
EXPOSE_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { window.theSocket = super(url); } }"


class Visitor:
    """The page draws on a canvas, so its text is read from what the server sends to it."""

    def __init__(self, context, link, pictures):
        self.page, self.screen, self._pictures = context.new_page(), Screen(), pictures
        self.requests, self.errors = [], []
        self.page.on("websocket", self._listen)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("framenavigated", lambda _frame: self.screen.reset())
        self.page.add_init_script(EXPOSE_SOCKET)
        self.page.goto(link)

    def _listen(self, websocket):
        self.requests.append(websocket.url.replace("ws:", "http:"))
        self.screen = Screen()
        self._resize(*(int(part.split("=")[1]) for part in websocket.url.split("?")[1].split("&")))
        websocket.on("framereceived", lambda frame: isinstance(frame, bytes) and self.screen.feed(frame))
        websocket.on("framesent", self._sent)

    def _sent(self, frame):
        kind, *body = json.loads(frame)
        if kind == "resize":
            self._resize(**body[0])

    def _resize(self, width, height):
        self.screen.resize(height, width)

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (found := condition()):
            assert time.monotonic() < deadline, f"waited in vain:\n{self.screen}\n{self.errors}"
            self.page.wait_for_timeout(50)
        return found

    def expect(self, words):
        """Waits for words on the screen. Returns their column and line."""
        return self.until(lambda: self.screen.find(words))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key.capitalize() if len(key) > 1 else key)

    def click(self, cell, button="left"):
        self.page.mouse.click(*self._point(cell), button=button)
        self.page.wait_for_timeout(BETWEEN_CLICKS)

    def tap(self, target):
        self.page.touchscreen.tap(*self._point(self.expect(target) if isinstance(target, str) else target))
        self.page.wait_for_timeout(BETWEEN_CLICKS)

    def swipe(self, start, end):
        touch = self.page.context.new_cdp_session(self.page)
        for kind, cells in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            points = [dict(zip("xy", self._point(cell), strict=True)) for cell in cells]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(200)

    def _point(self, cell):
        box = self.page.locator(".xterm-screen").bounding_box()
        x = box["x"] + (cell[0] + 0.5) * box["width"] / self.screen.columns
        return x, box["y"] + (cell[1] + 0.5) * box["height"] / self.screen.lines

    def wants_keyboard(self):
        return self.page.locator("textarea").get_attribute("inputmode") != "none"

    def photograph(self, name):
        if self._pictures:
            self.page.wait_for_timeout(1000)
            self.page.screenshot(path=self._pictures / f"{name}.png")

    def check_that_it_fits(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_timeout(1500)  # It may reload, to change the size of its font.
        self.expect("Score")
        box = self.page.locator(".xterm-screen").bounding_box()
        assert (self.screen.columns >= 44, self.screen.lines >= 20) == (True, True), self.screen
        assert 0.95 * width <= box["width"] <= width, box
        assert 0.9 * height <= box["height"] <= height, box
        assert box["height"] / self.screen.lines >= 15, "the text is too small"


def win_on_a_desktop(visit, server):
    visitor = visit(DESKTOP)
    visitor.expect("Score 0/48")
    visitor.press("n", "2", "4", "enter")  # The page has the keyboard without a click.
    visitor.expect("deal 24")
    visitor.page.wait_for_timeout(1500)  # The cards land.
    piles = [visitor.expect(card.label) for card in WIN.deck.cards[:4]]
    stock = visitor.expect("rows")[0], piles[0][1]

    older, visitor = visitor, visit(DESKTOP)
    expect(older.page.get_by_text("moved to a newer tab")).to_be_visible()
    older.photograph("moved")
    visitor.expect("deal 24")
    visitor.click(piles[0])
    visitor.expect("Score 1/48")  # The first click counts.

    half = len(WIN.moves) // 2
    visitor.press(*keys_for(WIN.moves[1:half]))
    score = f"Score {WIN.positions()[half].score}/48"
    visitor.expect(score)
    visitor.page.reload()
    visitor.expect(score)
    with visitor.page.expect_navigation():  # The link drops, and the page comes back by itself.
        visitor.page.evaluate("theSocket.close()")
    visitor.expect(score)
    visitor.photograph("desktop")
    visitor.page.evaluate("addEventListener('contextmenu', (e) => (window.hasMenu ||= !e.defaultPrevented))")
    for move in WIN.moves[half:]:
        if move == Deal():
            visitor.click(stock)
        elif isinstance(move, Discard):
            visitor.click(piles[move.pile])
        else:
            visitor.click(piles[move.pile], button="right")
            visitor.click(piles[move.gap])
    visitor.expect("Score 48/48")
    assert visitor.page.evaluate("window.hasMenu") is False

    visitor.press("p")
    visitor.expect("Puzzle · grade")
    visitor.press("c")
    expect(visitor.page.get_by_role("button", name="Copied")).to_be_visible()
    shown = visitor.page.locator("#shared-text").text_content()
    assert shown.strip() == visitor.page.evaluate("navigator.clipboard.readText()").strip() != ""
    visitor.photograph("share")

    visitor.press("q")
    visitor.page.get_by_role("button", name="Play here").click()
    visitor.page.wait_for_timeout(500)
    visitor.expect("? Help")
    assert (statistics()["played"], statistics()["won"]) == (1, 1)
    server.stop()
    expect(visitor.page.get_by_text("The server has stopped")).to_be_visible()


def play_on_a_phone(visit, server):
    visitor = visit(PHONE)
    visitor.tap("Menu")
    visitor.tap("Firing Squad")
    assert not visitor.wants_keyboard()
    visitor.photograph("phone-menu")
    x, y = visitor.expect("Code or number")
    visitor.tap((x + 20, y))
    visitor.until(visitor.wants_keyboard)
    visitor.page.keyboard.insert_text(str(SQUAD_WIN.deck.number))  # as a phone's keyboard does
    visitor.tap("Start")
    visitor.until(lambda: not visitor.wants_keyboard())
    visitor.page.wait_for_timeout(1500)
    piles = [visitor.expect(card.label) for card in SQUAD_WIN.deck.cards[:4]]
    stock = 3, piles[0][1]
    x, y = visitor.expect("Reserve")
    places = [*piles, (x + 3, y + 2)]

    with_reserve = [position for position in SQUAD_WIN.positions()[:34] if position.reserve]
    fullest = max(with_reserve, key=lambda position: sum(map(len, position.piles)))
    for move, after in zip(SQUAD_WIN.moves[:34], SQUAD_WIN.positions()[1:], strict=False):
        if move == Deal():
            visitor.tap(stock)
        elif isinstance(move, ToReserve):
            visitor.tap(places[4])
            visitor.tap(places[move.pile])
        else:
            visitor.tap(places[getattr(move, "pile", 4)])
        visitor.expect(f"Score {after.score}/48")
        if after == fullest:
            visitor.photograph("phone")
    visitor.tap("Undo")
    visitor.swipe(places[4], places[SQUAD_WIN.moves[33].gap])
    visitor.until(lambda: exported_moves() == list(map(str, SQUAD_WIN.moves[:34])))

    for size in ((360, 560), (844, 340), (820, 1100), (390, 664)):
        visitor.check_that_it_fits(*size)
        visitor.photograph("phone-{}x{}".format(*size))
    visitor.tap("Menu")
    visitor.tap("New deal")
    visitor.expect("Score 0/48")
    assert not visitor.wants_keyboard()


def printed_json(command):
    return json.loads(subprocess.check_output([*ACES_UP, command, "--json"]))


def statistics():
    return printed_json("stats")


def exported_moves():
    return printed_json("export")["moves"]


@contextmanager
def visiting(browser, server, pictures):
    """Yields a function that opens the link in a new tab. No tab may make an error, or ask another host."""
    visitors = []

    def visit(device):
        context = browser.new_context(**device, permissions=["clipboard-read"])
        visitors.append(Visitor(context, server.link, pictures))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        assert [url for url in visitor.requests if not url.startswith(server.link)] == []
        assert visitor.errors == []
        visitor.page.context.close()


def main():
    plays = {"desktop": win_on_a_desktop, "phone": play_on_a_phone}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=plays)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="where to save pictures of the page")
    parser.add_argument("--program", help="an installed `aces-up` to serve the game, in place of this one")
    given = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        for name in [given.only] if given.only else plays:
            with tempfile.TemporaryDirectory() as home:
                os.environ |= {"ACES_UP_HOME": home, "LANGUAGE": "en"}
                with (
                    served(program=[given.program] if given.program else ACES_UP) as server,
                    visiting(browser, server, given.pictures) as visit,
                ):
                    plays[name](visit, server)
            print(f"{name}: played, with no request to another host")
        browser.close()


if __name__ == "__main__":
    main()
