"""The widgets of the menu: the tabs of the two games, and the line of one entry."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from aces_up.messages.menu import MenuEntry, MenuOption
from aces_up.messages.names import name_of
from aces_up.model.game_kind import GameKind
from aces_up.tui.widgets.buttons import SPACE, Buttons, Part, between_arrows, choice, width_of

_MARK_AND_COLOUR_BY_RESULT = {True: ("✓", "$good"), False: ("×", "$bad"), None: ("·", "$faint")}


def _first_that_fits(texts: tuple[str, ...], room: int) -> str:
    return next((text for text in texts if len(text) <= room), "")


class GameTabs(Buttons):
    game = reactive(GameKind.CLASSIC)
    streak: reactive[tuple[str, ...]] = reactive(())  # its wordings, the longest first
    room = reactive(0)

    @dataclass
    class Chosen(Message):
        game: GameKind

    def rows(self) -> list[list[Part]]:
        parts = []
        for game in GameKind:
            parts += [SPACE, choice(name_of(game), game == self.game, partial(self._choose, game))]
        room = self.room - width_of(parts)
        streak = _first_that_fits(self.streak, room - 1).rjust(room)
        return [[*parts, Part(Content.styled(streak, "$faint"))]]

    def _choose(self, game: GameKind) -> None:
        self.post_message(self.Chosen(game))


def entry_label(label: str, width: int, has_focus: bool) -> Content:
    return Content.assemble(
        ("› " if has_focus else "  ", "$key"), (label.ljust(width - 2), "bold" if has_focus else "")
    )


class EntryLine(Buttons, can_focus=True):
    """One entry of the menu. A click on its label starts it, and one on a word or an arrow only chooses."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    entry = reactive(MenuEntry("", "", "", ()), init=False, layout=True)
    chosen: reactive[str | None] = reactive(None)  # an option's key; it is kept while the game changes
    label_width = reactive(0, layout=True)
    room = reactive(0, layout=True)

    class Changed(Message):
        pass

    class Started(Message):
        pass

    def __init__(self, entry: MenuEntry) -> None:
        super().__init__(id=entry.key, classes="group" if entry.begins_group else "")
        self.entry = entry

    @property
    def option(self) -> MenuOption:
        return self.entry.option(self.chosen)

    def rows(self) -> list[list[Part]]:
        if len(self.entry.options) == 1:
            return [self._with_status([self._label(self.label_width)])]
        if self.entry.shows_every_option:
            return self._rows_of_words()
        width = max(len(option.name) for option in self.entry.options)  # so that the arrows stay in place
        value = between_arrows(Content(self.option.name.center(width)), self.has_focus, self.action_step)
        return [self._with_status([self._label(self.label_width - 1), *value])]

    def action_step(self, step: int) -> None:
        keys = [option.key for option in self.entry.options]
        index = keys.index(self.option.key) + step
        # The days stop at each end; other options wrap round.
        is_past_the_days = self.entry.of_day and not 0 <= index < len(keys)
        if len(keys) > 1 and not is_past_the_days:
            self._choose(keys[index % len(keys)])

    def _choose(self, key: str) -> None:
        self.chosen = key
        self.post_message(self.Changed())

    def _label(self, width: int) -> Part:
        label = entry_label(self.option.label or self.entry.label, width, self.has_focus)
        return Part(label, lambda: self.post_message(self.Started()))

    def _rows_of_words(self) -> list[list[Part]]:
        """In a narrow window the words have a line of their own."""
        label = self._label(self.label_width)
        words = [
            choice(option.name, option.key == self.option.key, partial(self._choose, option.key))
            for option in self.entry.options
        ]
        spaced = [part for word in words for part in (SPACE, word)][1:]
        for row in ([label, *spaced], [label, *words]):
            if width_of(row) <= self.room:
                return [row]
        return [[label], [SPACE, SPACE, *words]]

    def _with_status(self, parts: list[Part]) -> list[Part]:
        option = self.option
        if option.marks and width_of(parts) + len(option.marks) <= self.room:
            parts.append(Part(Content.assemble(*(_MARK_AND_COLOUR_BY_RESULT[mark] for mark in option.marks))))
            if width_of(parts) < self.room:
                parts.append(SPACE)
        status = _first_that_fits(option.status, self.room - width_of(parts))
        return [*parts, Part(Content.styled(status, f"${option.tone}"))]
