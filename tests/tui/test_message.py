"""The first sentence of every message must fit under four piles of 13 cards in the smallest window."""

import re

from aces_up.core.moves import MOVES, RESERVE_MOVES
from aces_up.core.position import ROWS
from aces_up.core.rules import RULE_SETS
from aces_up.messages.locale import languages, set_language
from aces_up.play.derived.questions import MakeReview
from aces_up.play.table.events import PickUp, Play
from aces_up.tui.drawing.geometry import MIN_WINDOW_SIZE
from aces_up.tui.table_message import message
from aces_up.tui.widgets.message import wrap
from tests.support.drivers import ReducerDriver
from tests.support.games import SQUAD_WIN, WIN, simple_game, up_to

ROOM = MIN_WINDOW_SIZE.height - ROWS - 3  # beside the two bars and the labels of the piles


def every_table():
    for record in (
        WIN,
        up_to(SQUAD_WIN, 40),
        *(up_to(simple_game(1, rules), 30) for rules in RULE_SETS.values()),
    ):
        player = ReducerDriver(up_to(record, 0))
        for move in record.moves:
            table, replies = player.table, {}
            for event in (*map(Play, MOVES + RESERVE_MOVES), *map(PickUp, range(5))):
                if player.send(event).table.cards is table.cards:
                    replies[repr((player.table.feedback, player.table.pointer.held))] = player.table
                player.table = table
            yield from replies.values()
            yield player.type("h").wait(but_for=MakeReview).table
            player.play([move])
    player.type("g")
    while not player.position.is_over:
        yield player.table
        player.type("h h")


def test_every_refusal_hint_and_lesson_fits_in_every_language():
    tables = {message(table): table for table in every_table()}.values()  # one for each different message
    messages = set()
    for language in languages():
        set_language(language)
        messages |= {
            tuple(one.text for one in message(table)[:2] if one.command or one.tone != "faint")
            for table in tables
        }
    too_long = [
        " ".join(texts)
        for texts in messages
        if sum(len(wrap(text, MIN_WINDOW_SIZE.width - 2)) for text in texts) > ROOM
    ]
    assert {re.sub(r"\w+[♣♦♥♠]|\d", "_", text) for text in too_long} == set()
