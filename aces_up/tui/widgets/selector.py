"""One line of a form: a label, and a value that the arrows or a click change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

LABEL_WIDTH = 20


class Selector(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    value: reactive[Any] = reactive(None)

    @dataclass
    class Changed(Message):
        key: str
        value: Any

    def __init__(self, key: str, label: str, names: Mapping[Any, str], value: object) -> None:
        super().__init__(id=key)
        self.key, self.label, self.names, self.value = key, label, names, value

    def render(self) -> Content:
        name = self.names[self.value].center(min(15, self.size.width - LABEL_WIDTH - 4))
        return Content.assemble(
            f"{'›' if self.has_focus else ' '} {self.label}".ljust(LABEL_WIDTH),
            ("◄ ", "$key" if self.has_focus else "$faint"),
            (name, "bold reverse" if self.has_focus else ""),
            (" ►", "$key" if self.has_focus else "$faint"),
        )

    def action_step(self, step: int) -> None:
        values = list(self.names)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.post_message(self.Changed(self.key, self.value))

    def on_click(self, event: events.Click) -> None:
        if event.x >= LABEL_WIDTH - 1:
            self.action_step(-1 if event.x <= LABEL_WIDTH + 1 else 1)
