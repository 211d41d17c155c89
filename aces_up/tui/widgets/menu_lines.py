"""The widgets of the menu: the tabs of the two games, and the line of one entry."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from aces_up.messages.menu import MenuEntry, MenuOption
from aces_up.messages.names import name_of
from aces_up.model.game_kind import GameKind

_MARK_AND_COLOUR_BY_RESULT = {True: ("✓", "$good"), False: ("×", "$bad"), None: ("·", "$faint")}


class GameTabs(Widget):
    game = reactive(GameKind.CLASSIC)

    @dataclass
    class Chosen(Message):
        game: GameKind

    def render(self) -> Content:
        tabs = (
            Content.styled(f" {name_of(game)} ", "bold reverse $key" if game == self.game else "")
            for game in GameKind
        )
        return Content(" ") + Content("  ").join(tabs)

    def on_click(self, event: events.Click) -> None:
        is_on_first = event.x < len(name_of(GameKind.CLASSIC)) + 4
        self.post_message(self.Chosen(GameKind.CLASSIC if is_on_first else GameKind.FIRING_SQUAD))


def entry_label(label: str, width: int, has_focus: bool) -> Content:
    return Content.assemble(
        ("› " if has_focus else "  ", "$key"), (label.ljust(width - 2), "bold" if has_focus else "")
    )


class EntryLine(Widget, can_focus=True):
    """One entry of the menu. The arrows step through its options, and a click elsewhere starts it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    entry = reactive(MenuEntry("", "", "", ()), init=False)
    chosen: reactive[str | None] = reactive(None)  # an option's key; it is kept while the game changes
    label_width = reactive(0)

    class Stepped(Message):
        pass

    class Clicked(Message):
        pass

    def __init__(self, entry: MenuEntry) -> None:
        super().__init__(id=entry.key, classes="group" if entry.begins_group else "")
        self.entry = entry

    @property
    def option(self) -> MenuOption:
        return self.entry.option(self.chosen)

    def render(self) -> Content:
        option = self.option
        line = (
            entry_label(option.label or self.entry.label, self.label_width, self.has_focus)
            + self._option_between_arrows()
        )
        if option.marks and len(line) + len(option.marks) <= self.size.width:
            line += Content.assemble(*(_MARK_AND_COLOUR_BY_RESULT[mark] for mark in option.marks), " ")
        room = self.size.width - len(line)
        return line + Content.styled(
            next((text for text in option.status if len(text) <= room), ""), "$faint"
        )

    def action_step(self, step: int) -> None:
        keys = [option.key for option in self.entry.options]
        index = keys.index(self.option.key) + step
        # The days stop at each end; other options wrap round.
        is_past_the_days = self.entry.of_day and not 0 <= index < len(keys)
        if len(keys) > 1 and not is_past_the_days:
            self.chosen = keys[index % len(keys)]
            self.post_message(self.Stepped())

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.label_width
        if self._option_between_arrows() and -1 <= x < len(self._option_between_arrows()):
            self.action_step(-1 if x <= 1 else 1)
        elif event.chain == 1:  # Ignore the second click of the double click that opened the menu.
            self.post_message(self.Clicked())

    def _option_between_arrows(self) -> Content:
        if len(self.entry.options) == 1:
            return Content()
        width = max(len(option.name) for option in self.entry.options)  # so that the arrows stay in place
        arrows = "$key" if self.has_focus else "$faint"
        return Content.assemble(("◄ ", arrows), self.option.name.center(width), (" ► ", arrows))
