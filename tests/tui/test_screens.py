"""Every screen is compared with its snapshot, and passes the same checks."""

import difflib
import re

import pytest
from textual.containers import VerticalScroll
from textual.widgets import Static

from aces_up.messages.keys import KeyNames
from aces_up.messages.plain import in_ascii
from aces_up.play.table.requests import LessonRequest
from aces_up.tui.table_message import message
from aces_up.tui.widgets.footer import Footer
from aces_up.tui.widgets.row_list import RowList
from aces_up.tui.widgets.selector import Selector
from tests.support.colour_vision import contrast
from tests.support.player import playing
from tests.support.screenshot import cells
from tests.support.snapshots import SIZES, folder_for, snapshot_of
from tests.support.tour import tour


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_snapshots(size):
    kept = {path.stem: path.read_text(encoding="utf-8") for path in folder_for(size).iterdir()}
    changes, faults = [], []
    async for name, player in tour(size):
        shown = cells(player.app)
        old, new = kept.pop(name, ""), snapshot_of(shown)
        changes += difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, n=0, lineterm="")
        faults += [(name, fault) for fault in (*cut_off(player), *faint(player, shown))]
    assert not faults, "\n".join(map(str, faults))
    assert not kept
    assert not changes, "\n".join(["If this is meant: python -m tests.support.snapshots", *changes])


@pytest.mark.parametrize(
    ("size", "theme", "ascii_only"), [((80, 24), "light", True), ((44, 20), "dark", False)]
)
async def test_in_finnish_in_other_themes_and_in_ascii_all_can_be_read(size, theme, ascii_only):
    faults = []
    async for name, player in tour(
        size, language="fi", theme=theme, four_colours=True, ascii_only=ascii_only
    ):
        shown = cells(player.app)
        found = *cut_off(player, ascii_only), *faint(player, shown), *(not_ascii(shown) if ascii_only else ())
        faults += [(name, fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(
    ("language", "keys"), [("en", ["n Menu", "q Quit"]), ("fi", ["n Valikko", "q Lopeta"])]
)
async def test_at_80_columns_the_footer_offers_the_menu_and_quitting(language, keys):
    async with playing(24, language=language) as player:
        for typed in ([], ["1", "u"]):  # After an undo, "Redo" asks for room too.
            await player.type(*typed)
            assert [key for key in keys if key not in player.lines[-1]] == []


def not_ascii(shown):
    """The characters that are not ASCII, and the question marks that stand for one with no lookalike."""
    text = "".join(cell[0] for line in shown for cell in line)
    text = re.sub(r"(?<= )\?\?(?= )", "", text)  # the mark of a blunder
    return re.findall(r"[^ -~]|\?\?|\?\w", text)


def cut_off(player, ascii_only=False):
    """What is meant to be on the screen, and is not."""
    screen, table = player.app.screen, player.table
    if screen.query_one("TooSmall").display:
        return []
    keys = [key for footer in screen.query(Footer) for key in footer.picture]
    wanted = [f"{key.key} {key.label}" for key in keys if table.dialog or key.rank <= 0]
    if player.app.size.width >= 80 and not (table.dialog or table.overlays):
        wanted += [f"{key.key} {key.label}" for key in keys if key.command == "quit"]
    if not table.dialog:
        wanted += [part for one in message(table) for part in one.text.replace("`", "").split("\t")]
        wanted += [card.label for pile in table.position.piles for card in pile]
        # While an answer is shown, the footer offers other keys.
        if player.app.size.width >= 80 and table.mode.takes_moves and table.mode.card_marks() is None:
            wanted.append(KeyNames(table.settings).of_piles(table.cards.rules.reserve))
    for selector in screen.query(Selector):
        wanted.append(f"{selector.label} ◄ {selector.names[selector.value]} ►")
    for text in screen.query(Static):
        scrolls = isinstance(text.parent, VerticalScroll) and text.parent.max_scroll_y
        wanted += [] if scrolls and player.app.size.height < 24 else str(text.content).splitlines()
    for rows in screen.query(RowList):
        wanted += [
            str(option.prompt) for option in rows.options[int(rows.scroll_y) :][: max(1, rows.size.height)]
        ]
    lines = player.lines
    shown = plain("\n".join(lines))
    if table.dialog:  # Cards beside the dialog would come between the lines of a sentence in it.
        frame = screen.query_one("#frame").region
        shown += plain("\n".join(line[frame.x : frame.right] for line in lines))
    return [words for words in wanted if plain(in_ascii(words) if ascii_only else words) not in shown]


def plain(text):
    return " ".join(text.replace("│", " ").replace("|", " ").split())


def faint(player, shown):
    region = player.app.screen.query_one("#frame").region if player.table.dialog else player.app.screen.region
    inks = {
        (ink, paper): glyph
        for y, line in enumerate(shown)
        for x, (glyph, ink, paper, *_) in enumerate(line)
        if (glyph.isalnum() or glyph in "♣♦♥♠") and region.contains(x, y)
    }
    return [(glyph, *colours) for colours, glyph in inks.items() if contrast(*colours) < 4.5]


async def test_a_program_that_starts_on_a_lesson_shows_its_cards_and_its_panel():
    async with playing(LessonRequest("wait")) as player:
        assert player.table.mode.has_panel
        assert not cut_off(player)
