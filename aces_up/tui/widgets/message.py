"""The message line, and the notice that stands in for everything when the window is too small."""

import re

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from aces_up.locale import _
from aces_up.tui.geometry import LEAST_SIZE
from aces_up.tui.look import Line, Look

_CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


def with_keys(text: str, style: str = "$ink") -> Content:
    """Text in which `keys` stand out, and cards too."""
    parts = re.split("`(.+?)`", text)
    content = Content.assemble(*((part, "bold $key" if i % 2 else style) for i, part in enumerate(parts)))
    return content.highlight_regex(_CARD, style="bold")


class MessageLine(Widget):
    look: reactive[Look] = reactive(Look())
    message: reactive[Line] = reactive(Line())
    offer: reactive[str] = reactive("")  # of the guided game, where the message leaves a line for it

    _shows_offer = False

    def watch_look(self) -> None:
        geometry = self.look.geometry
        self.styles.height = geometry.message
        self.styles.padding = (0, geometry.margin)

    def render(self) -> Content:
        message = with_keys(self.message.text, self.message.style)
        self._shows_offer = bool(self.offer) and message.get_height({}, self.size.width) < self.size.height
        return (
            Content.assemble(with_keys(self.offer, "$faint"), "\n", message) if self._shows_offer else message
        )

    async def on_click(self, event: events.Click) -> None:
        if self._shows_offer and event.y < self.size.height - 1:
            await self.screen.run_action("guide")


class TooSmall(Widget):
    def on_mount(self) -> None:
        self.check()

    def check(self) -> None:
        width, height = self.app.size
        self.display = width < LEAST_SIZE.width or height < LEAST_SIZE.height

    def render(self) -> Content:
        message = _("The game needs {needed}. This window is {size}.")
        return Content(
            message.format(needed="{}x{}".format(*LEAST_SIZE), size="{}x{}".format(*self.app.size))
        )
