"""What the stock, the piles and the discard pile have in common."""

from collections.abc import Iterable

from textual.geometry import Offset, Region
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from aces_up.core.cards import Card
from aces_up.core.position import Position
from aces_up.core.state import GameState
from aces_up.tui.look import UNBOUND, Look, Marks
from aces_up.tui.sprites import Sprite, painted
from aces_up.tui.themes import style


class Column(Widget):
    """A strip of the table. It repaints only when its own part of the state changes."""

    state: var[GameState] = var(UNBOUND)
    marks: var[Marks] = var(Marks())
    look: reactive[Look] = reactive(Look())

    part: reactive[object] = reactive(None)
    away: reactive[frozenset[Card]] = reactive(frozenset)  # its cards that are still in the air
    passing: reactive[tuple[Sprite, ...]] = reactive(tuple)  # whatever moves over it

    def own_part(self) -> object:
        """Everything in the state and the marks that `draw` shows."""
        raise NotImplementedError

    def draw(self) -> Iterable[Sprite]:
        raise NotImplementedError

    def spots(self, position: Position) -> dict[Card, Offset]:
        """Where in this column each of its cards lies in a position."""
        raise NotImplementedError

    def watch_state(self) -> None:
        self.part = self.own_part()

    def watch_marks(self) -> None:
        self.part = self.own_part()

    def render_lines(self, crop: Region) -> list[Strip]:
        felt = self.look.palette.felt
        self._lines = painted([*self.draw(), *self.passing], self.size, style(felt, felt))
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._lines[y]

    def caption(self, text: str, y: int, middle: int, *, strong: bool = False) -> Sprite:
        """A word or two on the felt, kept inside the column."""
        palette = self.look.palette
        x = max(0, min(middle - (len(text) - 1) // 2, self.size.width - len(text)))
        return Sprite.of_text(
            x, y, style(palette.key if strong else palette.faint, palette.felt, strong), text
        )
