"""Finds the positions of the lessons in the coach's games."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aces_up.analysis.coach.coach import best_row_end
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.lessons.course import SLIDES_LESSON, Lesson
from aces_up.analysis.lessons.positions import LessonPosition
from aces_up.analysis.review.contrast import cards_in_play
from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, Rules
from aces_up.model.game_kind import GameKind
from aces_up.tools.lessons.criteria import POSITION_FILTERS, Dilemma, dilemma_at, is_explained, ways_from
from aces_up.tools.lessons.slides import slide_positions

DEALS = 8000  # how many deals are played to find positions
MOST_CARDS = 12  # A lesson's position has at most this many cards, so that a newcomer can take it in.
FIRST_ROW_OF_FIRING_SQUAD = 9  # In earlier rows, a position with few cards seldom allows even a slip.
# This many deals are enough for all of Firing Squad's lessons but the one on waiting.
DEALS_OF_FIRING_SQUAD = 1500

# The ending that teaches the rules of Firing Squad: in each of two rows a card goes to the reserve and back.
_LETTER_BY_MOVE_KIND = {Discard: "x", ToReserve: "r", FromReserve: "b", Deal: "d", Fill: "f"}
_ENDING_THAT_SHOWS_EACH_RULE = re.compile("xrx+bdx+rfx+b$")


def habit_positions(games: Sequence[Record]) -> Iterator[tuple[Lesson, LessonPosition]]:
    """For each filter of each habit's lesson, the easiest position that passes it. No deal is used twice."""
    game = GameKind.of(games[0].rules)
    found: dict[Habit, list[tuple[Record, Dilemma]]] = {habit: [] for habit in habits_of(game)}
    for record, start in _candidate_positions(games):
        ways = ways_from(start)
        for habit, dilemmas in found.items():
            if dilemma := dilemma_at(start, ways, habit):
                dilemmas.append((record, dilemma))

    used: set[Deck] = set()
    for habit, dilemmas in found.items():
        lesson = Lesson(game, habit)
        dilemmas.sort(key=lambda pair: pair[1].difficulty)
        for place, passes_filter in enumerate(POSITION_FILTERS[lesson.key], 1):
            for record, dilemma in dilemmas:
                if record.deck not in used and passes_filter(dilemma) and is_explained(dilemma, habit):
                    used.add(record.deck)
                    yield lesson, LessonPosition(record, dilemma.best.moves, dilemma.tempting.moves)
                    break
            else:
                raise SystemExit(f"No position {place} was found for {lesson.key}. Try more --deals.")


def rules_ending(games: Sequence[Record]) -> LessonPosition:
    """The shortest won ending that shows each rule of the reserve."""
    endings = []
    for game in games:
        found = _ENDING_THAT_SHOWS_EACH_RULE.search(
            "".join(_LETTER_BY_MOVE_KIND[type(move)] for move in game.moves)
        )
        if not found or game.end().status != Status.WON:
            continue
        start = found.start()
        positions = game.positions()
        steps = zip(positions[start:], game.moves[start:], strict=False)
        if all(isinstance(move, Discard) for position, move in steps if position.beaten):
            endings.append(LessonPosition(replace(game, moves=game.moves[:start]), game.moves[start:]))
    if not endings:
        raise SystemExit("No ending was found for the lesson on the rules. Try more --deals.")
    return min(endings, key=lambda ending: len(ending.best))


def _coachs_game(deal: int, rules: Rules) -> Record:
    deck = Deck.numbered(deal)
    position = Position.opening(deck.cards, rules)
    moves = list[Move]()
    while not position.is_over:
        row = best_row_end(PlayerView.of(position)).moves
        for move in (*row, Deal()) if position.stock else row:
            moves.append(move)
            position = position.play(move)
    return Record(deck, rules, tuple(moves))


def _candidate_positions(games: Sequence[Record]) -> Iterator[tuple[Record, Position]]:
    """The positions with few cards that are worth examining, each with the record that leads to it."""
    for number, game in enumerate(games):
        for count, position in enumerate(game.positions()[:-1]):
            # With one row left the coach counts its four cards, which matters more than any habit.
            if position.rows_left == 1 or len(cards_in_play(position)) > MOST_CARDS:
                continue
            if GameKind.of(game.rules) is GameKind.CLASSIC:
                is_promising = bool(position.uncovering)
            elif position.beaten:
                is_promising = not isinstance(game.moves[count], Discard)  # The coach delayed a discard here.
            else:
                is_promising = number < DEALS_OF_FIRING_SQUAD and position.row >= FIRST_ROW_OF_FIRING_SQUAD
            if is_promising:
                yield replace(game, moves=game.moves[:count]), position


def positions_text(deals: int) -> str:
    """The text of the file of positions, found in deals 1 to `deals` of each game."""
    lines = ["# lesson | deal | the moves up to the position | the best way | the tempting way"]
    classic = [_coachs_game(deal, CLASSIC) for deal in range(1, deals + 1)]
    squad = [_coachs_game(deal, FIRING_SQUAD) for deal in range(1, deals + 1)]
    chosen = [
        *habit_positions(classic),
        *((Lesson(GameKind.CLASSIC, SLIDES_LESSON), position) for position in slide_positions()),
        (Lesson(GameKind.FIRING_SQUAD), rules_ending(squad)),
        *habit_positions(squad),
    ]
    lines += [_as_line(lesson, position) for lesson, position in chosen]
    return "\n".join(lines) + "\n"


def _as_line(lesson: Lesson, position: LessonPosition) -> str:
    ways = (position.record.moves, position.best, position.tempting)
    fields = [
        lesson.key,
        str(position.record.deck.number),
        *(" ".join(map(str, way)) for way in ways),
    ]
    return " | ".join(fields).rstrip()
