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
from aces_up.core.rules import CLASSIC, Rules
from aces_up.tui.dialogs.dialog import Dialog
from aces_up.tui.keymap import DEFAULT_KEYS, Keymap, describe
from aces_up.tui.look import Look
from aces_up.tui.widgets.keybar import KeyBar, Tip
from aces_up.words.locale import _
from aces_up.words.names import about, name_of

_EXAMPLE_WIDTH = 22


class HelpDialog(Dialog[str]):
    """It closes with a command, if the player clicks one."""

    DEFAULT_CLASSES = "page"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k,tab,left,right", "turn", priority=True),
        Binding("g", "run('guide')"),
        Binding("question_mark,f1,enter", "close"),
    ]

    def __init__(self, look: Look, keymap: Keymap, rules: Rules) -> None:
        super().__init__()
        self.look, self.keymap, self.rules = look, keymap, rules
        self.shows_keys = False
        self.page = Static()
        self.page.auto_links = False

    def heading(self) -> str:
        return _("How to play Aces Up")

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.page)

    def tips(self) -> list[Tip]:
        other = _("Rules") if self.shows_keys else _("Keys")
        return [Tip("k", other, "turn"), Tip("g", _("Guided game"), "run('guide')")]

    def fit(self) -> None:
        self.page.update(Content("\n").join(self._keys() if self.shows_keys else self._rules()))

    def action_turn(self) -> None:
        self.shows_keys = not self.shows_keys
        bar = self.query_one(KeyBar)
        bar.tips = (*self.tips(), bar.tips[-1])
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self.fit()

    def action_run(self, command: str) -> None:
        self.close_with(command)

    def _rules(self) -> list[Content]:
        keys = self.keymap
        lessons = [
            (
                _("Discard"),
                _("A top card goes when another top card of its suit is higher. Aces are the highest."),
                (keys.piles, "7H QH 4S 9C", "×"),
            ),
            (
                _("Fill a gap"),
                _("When no card is beaten, any top card may move to an empty pile, to free the next."),
                (keys.piles, "9H -- 5C KD", "AS →"),
            ),
            (
                _("Deal"),
                _("When nothing else can be done, four new cards go on top, one to each pile."),
                (keys.label("deal"), "KH 8S QC 6D", "↓ ↓ ↓ ↓"),
            ),
            (
                _("Win"),
                _("End with only the four aces. Each discard is a point. Good play wins 1 deal in 33."),
                ("48/48", "AS AH AC AD", ""),
            ),
        ]
        beside = self.room >= 60
        width = self.room - 1 - _EXAMPLE_WIDTH * beside
        lines = []
        for title, text, (key, cards, beneath) in lessons:
            words = [
                Content.assemble((f"{title}  ", "bold"), (key, "bold $key")),
                *map(Content, textwrap.wrap(text, width)),
            ]
            example = [Content(), self._cards(cards.split()), self._cards(beneath.split())]
            if beside:
                pairs = zip_longest(example, words, fillvalue=Content())
                lines += [left.pad_right(_EXAMPLE_WIDTH - len(left)) + right for left, right in pairs]
            else:
                lines += [*words, *filter(None, example[1:])]
            lines.append(Content())
        if self.rules != CLASSIC:
            lines.append(Content.styled(f"{name_of(self.rules.name)}: {about(self.rules.name)}", "$key"))
        commands = Content()
        for name in ("discard_all", "hint", "stats", "options"):
            command = self._command(name, keys.label(name), 0)
            if len(commands) + len(command) >= self.room:  # A key stays on the line of its meaning.
                lines.append(commands.rstrip())
                commands = Content()
            commands += command + "  "
        lines.append(commands.rstrip())
        return lines

    def _cards(self, names: list[str]) -> Content:
        palette, parts = self.look.palette, []
        for name in names:
            if card := CARD_NAMED.get(name):
                colour = palette.suit_colour(card.suit, self.look.settings.four_colours)
                parts.append(Content.styled(f" {card.label} ", f"bold {colour} on $face"))
            else:
                parts.append(Content.styled("[  ]" if name == "--" else f" {name:<3}", "$key"))
        return Content(" ").join(parts)

    def _keys(self) -> list[Content]:
        keys = self.keymap
        entries = [
            Content.assemble((f"{keys.piles:<10}", "bold $key"), _("Play a pile")),
            *(
                self._command(name, keys.labels(name), 10)
                for name in DEFAULT_KEYS
                if not name.startswith("pile_")
            ),
        ]
        if self.room >= 72:
            half = (len(entries) + 1) // 2
            pairs = zip_longest(entries[:half], entries[half:], fillvalue=Content())
            entries = [left.pad_right(37 - len(left)) + right for left, right in pairs]
        mouse = _(
            "Click a pile to play it, the stock to deal, or the discards to discard all. "
            "To choose a gap, drag the card there, or right-click it and click the gap."
        )
        return [*entries, Content(), Content.styled(_("Mouse"), "bold"), Content(mouse)]

    def _command(self, command: str, keys: str, width: int) -> Content:
        """A key and its meaning. A click runs it, so the mouse reaches everything that the keys do."""
        entry = Content.assemble((f"{keys} ".ljust(width), "bold $key"), describe(command))
        return entry.stylize(f"@click=screen.run('{command}')")
