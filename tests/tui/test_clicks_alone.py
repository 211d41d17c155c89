"""Every screen and every command can be reached by clicks alone, in the smallest window."""

import re
from datetime import timedelta
from typing import get_args

import pytest

from aces_up.messages.locale import _, languages
from aces_up.messages.names import name_of
from aces_up.play.keys.commands import COMMANDS, PLACE_COMMANDS
from aces_up.play.table.state import DISCARDS, DialogName
from tests.support.games import THROWN_AWAY, up_to
from tests.support.history import save_games, with_mistakes
from tests.support.player import playing
from tests.support.services import TODAY, ClockAtNoon

MODES = {
    *("GameMode", "RowReview", "ReviewSummary", "BestLineMode", "PuzzleMode", "SolutionMode"),
    *("DailyFiveMode", "MistakeMode", "Guide", "LessonExercise"),
}


class Finger:
    """It taps words on the screen, and notes the screens that it reaches and the commands that they offer."""

    def __init__(self, player):
        self.player, self.screens, self.commands = player, set(), set()

    async def tap(self, *places):
        for place in places:
            await self.player.click(place)
            table = self.player.table
            self.screens.add(table.dialog or type(table.mode).__name__)

    async def menu(self, *places):
        await self.tap(f"n {_('Menu')}", *places)

    async def run(self, command):
        """Turn the pages of the list behind More, until the command is in view."""
        await self.menu(f"? {_('More')}")
        while command not in (links := self._links()):
            page = self.player.text
            await self.tap(self._arrow("↓"))
            assert self.player.text != page, f"{command} is not in the list"
        await self.tap(links[command])

    def _arrow(self, arrow):
        x, y = self.player.find(f"↑ {_('Page')} ↓")
        return self.player.lines[y].index(arrow, x), y

    def _links(self):
        screen, links = self.player.app.screen, {}
        for y in range(screen.size.height):
            if found := re.search(r"run\('(\w+)'\)", screen.get_style_at(16, y).meta.get("@click", "")):
                links[found[1]] = 16, y
        self.commands |= set(links)
        return links


@pytest.mark.parametrize("language", languages())
async def test_every_screen_and_command(language):
    save_games(with_mistakes(), clock=ClockAtNoon(TODAY - timedelta(days=1)))
    async with playing(up_to(THROWN_AWAY, -1), (44, 20), clock=ClockAtNoon(), language=language) as player:
        finger, close = Finger(player), f"Esc {_('Close')}"
        await finger.run("undo")
        assert player.state.record == up_to(THROWN_AWAY, -2)
        for move in THROWN_AWAY.moves[-2:]:
            await finger.tap(move.pile + 1)
        await finger.run("review")
        row = player.table.position.row
        await finger.tap("←")
        assert player.table.position.row == row - 1
        await finger.tap("→", f"h {_('Answer')}")
        await finger.run("right")
        await finger.tap(f"b {_('Best line')}")

        await finger.menu(_("Statistics"), close)
        await finger.menu(_("Options"), _("Keys"), close, close)
        await finger.menu(_("Daily five"))
        await finger.menu(_("Your mistakes"))
        await finger.menu(_("Lessons"))
        await finger.menu()
        await finger.tap((player.lines[y := player.find(_("Lessons"))[1]].index("►"), y), _("Lessons"))
        await finger.menu(_("Puzzle"))
        await finger.run("best_line")
        await finger.menu(name_of("firing-squad"), _("New deal"), "reserve", 1)
        assert player.moves == "1-r"

        assert finger.screens == {*get_args(DialogName), *MODES}
        # The piles and the reserve are played by a click on their cards.
        assert finger.commands == set(COMMANDS) - set(PLACE_COMMANDS[:DISCARDS])
