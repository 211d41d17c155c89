"""Help: the rules on one page, and the keys in force on another."""

import textwrap
from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from aces_up.core.cards import CARD_NAMED
from aces_up.messages import rules
from aces_up.messages.keys import FooterKey, KeyNames, footer
from aces_up.messages.locale import _
from aces_up.play.derived.command_cases import available_commands
from aces_up.play.keys.commands import COMMANDS, PLACE_COMMANDS
from aces_up.play.table.state import DISCARDS
from aces_up.tui.bindings import command_binding
from aces_up.tui.dialogs.dialog import Dialog

_EXAMPLE_WIDTH = 22
_EXAMPLES = (  # for each of the basic rules: the top cards, and what is beneath them
    ("7H QH 4S 9C", "×"),
    ("9H -- 5C KD", "AS →"),
    ("KH 8S QC 6D", "↓ ↓ ↓ ↓"),
    ("AS AH AC AD", ""),
)


class HelpDialog(Dialog):
    DEFAULT_CLASSES = "page"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k,tab,left,right", "turn", priority=True),
        Binding("enter", "close"),
        command_binding("help", "close"),
        *(command_binding(name, f"run('{name}')") for name in ("new", "guide", "puzzle", "stats", "options")),
    ]

    def heading(self) -> str:
        return _("How to play Aces Up")

    def body(self) -> ComposeResult:
        self.shows_keys = self.state.dialog_opens_on[0] == "keys"
        self.page = Static()
        self.page.auto_links = False
        yield VerticalScroll(self.page)

    def keys(self) -> list[FooterKey]:
        return [
            FooterKey(self.free_key("k", "Tab"), _("Rules") if self.shows_keys else _("Keys"), "turn"),
            *(
                self.key_for(name, _(COMMANDS[name].description), f"run('{name}')", rank)
                for rank, name in enumerate(() if self.shows_keys else ("guide", "options", "stats"), 1)
            ),
        ]

    def fill(self) -> None:
        self.page.update(Content("\n").join(self._key_lines() if self.shows_keys else self._rules_lines()))

    def action_turn(self) -> None:
        self.shows_keys = not self.shows_keys
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self.redraw()

    def _rules_lines(self) -> list[Content]:
        introduction = rules.of_this_table(self.state) or [self._other_game_text()]
        lines = [Content.styled(text, "$key") for text in introduction]
        return [*lines, Content(), *self._basic_rules_lines(), Content(), *self._glossary_lines()]

    def _basic_rules_lines(self) -> list[Content]:
        """Each rule has an example: at its left in a wide window, and under it in a narrow one."""
        is_wide = self.room >= 60
        width = self.room - 1  # The scroll bar takes a column.
        if is_wide:
            width -= _EXAMPLE_WIDTH
        lines: list[Content] = []
        for (title, key, text), (cards, beneath) in zip(rules.basics(self.state), _EXAMPLES, strict=True):
            words = [
                Content.assemble((f"{title}  ", "bold"), (key, "bold $key")),
                *map(Content, textwrap.wrap(text, width)),
            ]
            example = [self._example_cards(names.split()) for names in (cards, beneath) if names]
            if is_wide:
                pairs = zip_longest([Content(), *example], words, fillvalue=Content())
                lines += [left.pad_right(_EXAMPLE_WIDTH - len(left)) + right for left, right in pairs]
            else:
                if lines:
                    lines.append(Content())
                lines += [*words, *example]
        return lines

    def _glossary_lines(self) -> list[Content]:
        """The game's words and marks, in two columns."""
        entries = [(term, Content(meaning)) for term, meaning in rules.terms()]
        for place, marks in rules.marks():
            explained = [Content.assemble((mark, "bold $key"), f" {meaning}") for mark, meaning in marks]
            on_one_line = Content("  ").join(explained)
            entries.append((place, on_one_line if self.room >= 76 else Content("\n").join(explained)))
        indent = max(len(term) for term, _meaning in entries) + 2
        lines = []
        for term, meaning in entries:
            wrapped = meaning.wrap(self.room - 1 - indent)
            for label, line in zip_longest([term], wrapped, fillvalue=""):
                lines.append(Content.assemble((f"{label:<{indent}}", "bold"), line))
        return lines

    def _other_game_text(self) -> str:
        text = _("This is Classic. For the other game, Firing Squad, press {key}.")
        return text.format(key=KeyNames(self.state.settings).of("new"))

    def _example_cards(self, names: list[str]) -> Content:
        parts = []
        for name in names:
            if card := CARD_NAMED.get(name):
                colour = self.render_options.palette.suit_colour(card.suit, self.render_options.four_colours)
                parts.append(Content.styled(f" {card.label} ", f"bold {colour} on $face"))
            else:
                parts.append(Content.styled("[  ]" if name == "--" else f" {name:<3}", "$key"))
        return Content(" ").join(parts)

    def _key_lines(self) -> list[Content]:
        """A click runs a command, so the mouse reaches everything that the keys do."""
        piles = KeyNames(self.state.settings).of_piles(self.state.cards.rules.reserve)
        entries = [Content.assemble((f"{piles} ".ljust(13), "bold $key"), _("Play a pile"))]
        entries += [self._command_line(name) for name in COMMANDS if name not in PLACE_COMMANDS[:DISCARDS]]
        if self.room >= 72:
            half = (len(entries) + 1) // 2
            pairs = zip_longest(entries[:half], entries[half:], fillvalue=Content())
            entries = [left.pad_right(37 - len(left)) + right for left, right in pairs]
        mouse = _(
            "Click a pile to play its top card, the stock to deal, "
            "or the discards to discard all beaten cards. To choose a gap, drag the card there, "
            "or right-click the card and click the gap. "
            "Click the empty reserve, and then a card to put there."
        )
        return [*entries, Content(), Content.styled(mouse, "$faint")]

    def _command_line(self, name: str) -> Content:
        """A command that does nothing just now is faint."""
        keys = f"{KeyNames(self.state.settings).all_of(name)} ".ljust(13)
        if name not in available_commands(self.state):
            return Content.styled(keys + self._meaning_of(name), "$faint")
        line = Content.assemble((keys, "bold $key"), self._meaning_of(name))
        return line.stylize(f"@click=screen.run('{name}')")

    def _meaning_of(self, name: str) -> str:
        """A mode may give a key another meaning, as when the puzzle's key gives a puzzle up."""
        state = self.state
        if (state.overlays or not state.mode.takes_moves) and name in state.mode.commands(state):
            for key in footer(state):
                if name == key.command or (key.partner and name == key.partner[1]):
                    return key.label
        return _(COMMANDS[name].description)
