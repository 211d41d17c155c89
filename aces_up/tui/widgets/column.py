"""What the stock, the piles and the discard pile have in common."""

from collections.abc import Iterable

from textual.color import TRANSPARENT
from textual.geometry import Offset, Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.core.cards import Card
from aces_up.core.position import Position
from aces_up.core.state import GameState
from aces_up.tui.look import UNBOUND, Look, Marks
from aces_up.tui.sprites import Sprite, painted
from aces_up.tui.themes import style


class Column(Widget):
    """A strip of the table. It repaints only the lines on which its own part of the state has changed."""

    state: var[GameState] = var(UNBOUND, init=False)
    marks: var[Marks] = var(Marks(), init=False)
    look: var[Look] = var(Look(), init=False)

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.away = frozenset[Card]()  # its cards that are still in the air
        self._passing: tuple[Sprite, ...] = ()
        self._part: object = None
        self._lines: list[Strip] = []  # empty when they have to be painted again
        self._depth = 0  # how many of them have something on them

    @property
    def width(self) -> int:
        raise NotImplementedError

    def depth(self) -> int:
        """How many lines `draw` uses."""
        raise NotImplementedError

    def own_part(self) -> object:
        """Everything in the state and the marks that `draw` shows."""
        raise NotImplementedError

    def draw(self) -> Iterable[Sprite]:
        raise NotImplementedError

    def spots(self, position: Position) -> dict[Card, Offset]:
        """Where in this column each of its cards lies in a position."""
        raise NotImplementedError

    def watch_state(self) -> None:
        if (part := self.own_part()) != self._part:
            self._part = part
            self._repaint()

    def watch_marks(self) -> None:
        self.watch_state()

    def watch_look(self) -> None:
        self.styles.width, self.styles.height = self.width, self.look.geometry.room + 1
        self._repaint()
        self.refresh()

    def show_motion(self, away: frozenset[Card], passing: tuple[Sprite, ...]) -> None:
        if (away, passing) != (self.away, self._passing):
            self.away, self._passing = away, passing
            self._repaint()

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for its lines at every repaint, so they are kept, ready to show.
        if not self._lines:
            felt, size = self.look.palette.felt, Size(self.width, self.look.geometry.room + 1)
            self._lines = painted([*self.draw(), *self._passing], size, style(felt, felt))
            for line_filter in self.get_line_filters():
                self._lines = [line.apply_filter(line_filter, TRANSPARENT) for line in self._lines]
        return [line.crop(crop.x, crop.right) for line in self._lines[crop.y : crop.bottom]]

    def caption(self, text: str, y: int, middle: int, *, strong: bool = False) -> Sprite:
        """A word or two on the felt, kept inside the column."""
        palette = self.look.palette
        x = max(0, min(middle - (len(text) - 1) // 2, self.width - len(text)))
        return Sprite.of_text(
            x, y, style(palette.key if strong else palette.faint, palette.felt, strong), text
        )

    def _repaint(self) -> None:
        depth = max([self.depth(), *(sprite.y + len(sprite.lines) for sprite in self._passing)])
        self.refresh(Region(0, 0, self.width, max(depth, self._depth)))
        self._lines, self._depth = [], depth
