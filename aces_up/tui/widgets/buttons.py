"""Lines of words that can be clicked. One list of parts says both what is drawn and what a click does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widget import Widget


class Part(NamedTuple):
    text: Content
    on_click: Callable[[], object] | None = None


SPACE = Part(Content(" "))


def choice(word: str, is_chosen: bool, on_click: Callable[[], object]) -> Part:
    """One of several words. The chosen one is reversed, so that it also shows where there are no colours."""
    return Part(Content.styled(f" {word} ", "bold reverse $key" if is_chosen else "$faint"), on_click)


def between_arrows(text: Content, has_focus: bool, step: Callable[[int], object]) -> list[Part]:
    """A value with an arrow on each side. The space beside an arrow counts as the arrow."""
    colour = "$key" if has_focus else "$faint"
    return [
        Part(Content.styled(" ◄ ", colour), lambda: step(-1)),
        Part(text),
        Part(Content.styled(" ► ", colour), lambda: step(+1)),
    ]


def width_of(parts: Sequence[Part]) -> int:
    return sum(len(part.text) for part in parts)


class Buttons(Widget):
    """A subclass lists its parts in `rows`, and calls `refresh` when they change."""

    def rows(self) -> Sequence[Sequence[Part]]:
        raise NotImplementedError

    def render(self) -> Content:
        return Content("\n").join(Content().join(part.text for part in row) for row in self.rows())

    def on_click(self, event: events.Click) -> None:
        rows, left = self.rows(), 0
        for text, on_click in rows[event.y] if event.y < len(rows) else ():
            if on_click and left <= event.x < left + len(text):
                on_click()
            left += len(text)
