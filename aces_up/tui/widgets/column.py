"""What the stock, the piles and the discard pile have in common."""

from collections.abc import Iterable

from textual.geometry import Offset, Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.core.cards import Card
from aces_up.core.position import Position
from aces_up.core.state import GameState
from aces_up.tui.drawing.sprites import Sprite, painted
from aces_up.tui.drawing.themes import style
from aces_up.tui.look import UNBOUND, Marks
from aces_up.tui.widgets.canvas import Canvas


class Column(Canvas):
    """A strip of the table. It repaints only the lines on which its own part of the state has changed."""

    state: var[GameState] = var(UNBOUND, init=False)
    marks: var[Marks] = var(Marks(), init=False)

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.away = frozenset[Card]()  # its cards that are still in the air
        self._passing: tuple[Sprite, ...] = ()
        self._part: object = None
        self._depth = 0  # how many lines have something on them

    @property
    def width(self) -> int:
        raise NotImplementedError

    def depth(self) -> int:
        """How many lines `draw` uses."""
        raise NotImplementedError

    def own_part(self) -> object:
        """Everything in the state and the marks that `draw` shows, without the cards in the air."""
        raise NotImplementedError

    def draw(self) -> Iterable[Sprite]:
        raise NotImplementedError

    def spots(self, position: Position) -> dict[Card, Offset]:
        """Where in this column each of its cards lies in a position."""
        raise NotImplementedError

    def watch_state(self) -> None:
        if (part := self.own_part()) != self._part:
            self._part = part
            self._repaint_used()

    def watch_marks(self) -> None:
        self.watch_state()

    def watch_look(self) -> None:
        self.styles.width, self.styles.height = self.width, self.look.geometry.room + 1
        self._repaint_used()
        self.repaint()

    def show_motion(self, away: frozenset[Card], passing: tuple[Sprite, ...]) -> None:
        if passing != self._passing:
            self._passing = passing
            self._repaint_used()
        if away != self.away:
            self.away = away
            self.watch_state()

    def paint(self, size: Size) -> list[Strip]:
        felt = self.look.palette.felt
        return painted([*self.draw(), *self._passing], size, style(felt, felt))

    def caption(self, text: str, y: int, middle: int, *, strong: bool = False) -> Sprite:
        """A word or two on the felt, kept inside the column."""
        palette = self.look.palette
        x = max(0, min(middle - (len(text) - 1) // 2, self.width - len(text)))
        return Sprite.of_text(
            x, y, style(palette.key if strong else palette.faint, palette.felt, strong), text
        )

    def arrows(self, x: int, width: int, y: int) -> list[Sprite]:
        """Those that point at a hinted card, on each side that has room."""
        sides = ((x - 1, "►"), (x + width, "◄"))
        return [self.caption(arrow, y, edge, strong=True) for edge, arrow in sides if 0 <= edge < self.width]

    def _repaint_used(self) -> None:
        depth = max([self.depth(), *(sprite.y + len(sprite.lines) for sprite in self._passing)])
        # Through the table, so that a move costs one round of Textual's messages and not one for each column.
        self._painted = None
        if isinstance(table := self.parent, Widget):
            table.refresh(Region(self.virtual_region.x, 0, self.width, max(depth, self._depth)))
        self._depth = depth
