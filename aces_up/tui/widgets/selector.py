"""One line of a form: a label, and a value that the arrows or a click change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from aces_up.tui.widgets.buttons import Buttons, Part, between_arrows

_LABEL_WIDTH = 19
_VALUE_WIDTH = 15


class Selector(Buttons, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    value: reactive[Any] = reactive(None)

    @dataclass
    class Changed(Message):
        key: str
        value: Any

    def __init__(self, key: str, label: str, names: Mapping[Any, str], value: object) -> None:
        super().__init__(id=key)
        self.key, self.label, self.names, self.value = key, label, names, value

    def rows(self) -> list[list[Part]]:
        label = Content(f"{'›' if self.has_focus else ' '} {self.label}".ljust(_LABEL_WIDTH))
        name = self.names[self.value].center(_VALUE_WIDTH)
        value = Content.styled(name, "bold reverse" if self.has_focus else "")
        return [[Part(label), *between_arrows(value, self.has_focus, self.action_step)]]

    def action_step(self, step: int) -> None:
        values = list(self.names)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.post_message(self.Changed(self.key, self.value))
