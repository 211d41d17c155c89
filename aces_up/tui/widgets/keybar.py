"""The footer: keys that work now, each of which can be clicked."""

from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget


class Tip(NamedTuple):
    key: str
    label: str
    action: str
    rank: int = 0  # Where there is no room for all, the highest ranks go first.
    right: bool = False  # At the right, tips stay where they are when those at the left change.

    @property
    def width(self) -> int:
        return len(self.key) + 1 + len(self.label)


class KeyBar(Widget):
    tips: reactive[tuple[Tip, ...]] = reactive(tuple)
    margin: reactive[int] = reactive(0)

    def __init__(self, *tips: Tip) -> None:
        super().__init__()
        self.set_reactive(KeyBar.tips, tips)

    def placed(self) -> dict[int, Tip]:
        """The tips that fit, by the column at which each begins."""
        tips, room = list(self.tips), self.size.width - 2 * self.margin
        while tips and (spare := room + 2 - sum(tip.width + 2 for tip in tips)) < 0:
            tips.remove(max(reversed(tips), key=lambda tip: tip.rank))
        places, x = {}, self.margin
        for tip in sorted(tips, key=lambda tip: tip.right):
            places[x + spare * tip.right] = tip
            x += tip.width + 2
        return places

    def render(self) -> Content:
        line = Content()
        for x, tip in self.placed().items():
            line = Content.assemble(line, " " * (x - len(line)), (tip.key, "bold $key"), " ", tip.label)
        return line

    async def on_click(self, event: events.Click) -> None:
        for x, tip in self.placed().items():
            if x <= event.x < x + tip.width:
                event.stop()
                await self.screen.run_action(tip.action)
