"""The tabs above the statistics: the two games, and the three pages."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from textual.content import Content
from textual.reactive import reactive

from aces_up.messages.locale import _
from aces_up.messages.names import name_of
from aces_up.model.game_kind import GameKind
from aces_up.tui.widgets.buttons import Buttons, Part, choice, width_of


class Page(IntEnum):
    PROGRESS = 0
    GAMES = 1
    PUZZLES = 2


class StatisticsTabs(Buttons):
    game = reactive(GameKind.CLASSIC)
    page = reactive(Page.PROGRESS)
    room = reactive(0, layout=True)

    def __init__(self, game: GameKind, turn_to: Callable[[GameKind, Page], None]) -> None:
        super().__init__()
        self.game, self._turn_to = game, turn_to

    @property
    def fit_one_line(self) -> bool:
        return len(self.rows()) == 1

    def rows(self) -> list[list[Part]]:
        games = [
            choice(name_of(game), game is self.game, partial(self._turn_to, game, self.page))
            for game in GameKind
        ]
        names = _("Progress"), _("Games"), _("Puzzles")
        pages = [
            choice(names[page], page is self.page, partial(self._turn_to, self.game, page)) for page in Page
        ]
        between = self.room - width_of(games) - width_of(pages)
        return [[*games, Part(Content(" " * between)), *pages]] if between >= 3 else [games, pages]
