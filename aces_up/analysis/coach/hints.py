"""The coach's answers, in the core's own cards and moves."""

from dataclasses import dataclass

from aces_up.analysis import advice
from aces_up.analysis.advice import Advice, Reason
from aces_up.analysis.coach.evaluate import worths
from aces_up.analysis.coach.plan import Line, Plan
from aces_up.analysis.fast_rules import Piles, codes, row_ends, size, swept, table_of, unordered
from aces_up.analysis.player_view import PlayerView
from aces_up.core.moves import PILES, Deal, Discard, Fill, Move
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC, Rules


@dataclass(frozen=True, slots=True)
class Choice:
    """Where a move leads, if the coach plays the rest of the row."""

    chance: float
    end: Piles  # unordered
    ends: frozenset[Piles]  # every table on which the row can still end


def is_trained(rules: Rules) -> bool:
    return rules == CLASSIC


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over.

    Discards come first even where the rules let them wait.
    """
    position = _stand_in(view)
    if position.is_over:
        return None
    line = _best_line(view)
    move: Move
    reason: Reason
    if beaten := [(pile, beater) for pile in PILES if (beater := position.beater(pile))]:
        pile, beater = beaten[0]
        move, reason = Discard(pile), advice.Beaten(view.piles[pile][-1], beater)
    elif line.fills:
        move = Fill(line.fills[0], position.gaps[0])
        reason = _why_fill(position, move, discards=sum(map(len, view.piles)) - size(line.end))
    else:
        move, reason = Deal(), advice.KeepsGap(position.gaps[0]) if position.uncovering else advice.OnlyDeal()
    return Advice(move, reason, line.worth.chance, is_trained(view.rules))


def outlook(view: PlayerView) -> float:
    """The chance of a win with the coach's play from here, also once the game is over."""
    return _best_line(view).worth.chance


def chances(view: PlayerView) -> dict[Move, float]:
    """The chance of a win after each legal move that is not a slide."""
    return {move: choice.chance for move, choice in choices(view).items()}


def choices(view: PlayerView) -> dict[Move, Choice]:
    """Where each legal move leads, slides left out."""
    position, table, unseen = _stand_in(view), table_of(view.piles), frozenset(codes(view.unseen))
    plan = Plan(swept(table), unseen, view.rules)
    found: dict[Move, Choice] = {}
    for move in position.legal_moves:
        if isinstance(move, Deal):
            end = unordered(table)
            # The network never met a beaten card left lying, so it is not believed if it likes one.
            chance = min(worths([end], unseen, view.rules)[0].chance, plan.line(swept(table)).worth.chance)
            found[move] = Choice(chance, end, frozenset([end]))
        elif isinstance(move, Discard) or move.pile in position.uncovering:
            after = swept(table_of(position.play(move).piles))
            line, ends = plan.line(after), row_ends(after, view.rules, last_row=not unseen)
            found[move] = Choice(line.worth.chance, unordered(line.end), frozenset(ends))
    return found


def _stand_in(view: PlayerView) -> Position:
    """A position with the stock in an order of its own, to ask the core about this row."""
    return Position(view.rules, view.piles, tuple(sorted(view.unseen)))


def _best_line(view: PlayerView) -> Line:
    table = swept(table_of(view.piles))
    return Plan(table, frozenset(codes(view.unseen)), view.rules).line(table)


def _why_fill(position: Position, move: Fill, discards: int) -> Reason:
    """`discards` counts those from here to the end of the row."""
    uncovered, card = position.piles[move.pile][-2:]
    after = position.play(move)
    if discards > 1:
        return advice.LeadsToDiscards(card, uncovered, discards)
    if beater := after.beater(move.pile):
        return advice.UncoversBeaten(card, uncovered, beater)
    if beaten := [top for top in after.tops if uncovered.beats(top)]:
        return advice.UncoversBeater(card, uncovered, beaten[0])
    if discards:
        return advice.LeadsToDiscards(card, uncovered, discards)
    return advice.AceToGap(card, uncovered) if card.is_ace else advice.Uncovers(card, uncovered)
