"""Whatever the message line can say must fit it, in the smallest window of each layout."""

import re
from dataclasses import replace

import pytest
from textual.geometry import Size

from aces_up import RULE_SETS
from aces_up.analysis.coach import advise
from aces_up.analysis.player_view import PlayerView
from aces_up.core.moves import MOVES, PILES
from aces_up.tui import lessons, prompts
from aces_up.tui.drawing.geometry import geometry_for
from aces_up.tui.keymap import Keymap
from aces_up.tui.widgets.message import wrap
from aces_up.words.locale import languages, set_language
from tests.support.games import WIN, by_thumb


def every_message(keymap):
    for lesson in lessons.all_lessons():
        yield from (text.format(**keymap.in_text) for text in (lesson.while_discarding, lesson.before_move))
    for record in (WIN, *(by_thumb(deal, rules) for deal in (1, 2) for rules in RULE_SETS.values())):
        for position in record.positions():
            refusals = [*map(position.refusal, MOVES), *map(position.refusal_to_lift, PILES)]
            yield from (prompts.refused(refusal, position, keymap).text for refusal in refusals if refusal)
            yield from (prompts.holding(card, keymap).text for card in position.tops)
            if advice := advise(PlayerView.of(position)):
                yield prompts.hint(replace(advice, chance=0.0005), keymap).text


@pytest.mark.parametrize("language", languages())
def test_every_message_fits(language):
    set_language(language)
    messages = set(every_message(Keymap({})))
    for window in (Size(44, 20), Size(80, 24)):
        geometry = geometry_for(window)
        too_long = [text for text in messages if len(wrap(text, window.width - 2)) > geometry.message]
        assert {re.sub(r"\w+[♣♦♥♠]|\d", "_", text) for text in too_long} == set()
