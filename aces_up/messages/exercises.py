"""What the table says in the guide, a puzzle, a replay, and a row that is tried again."""

from aces_up.core.moves import Discard, Fill
from aces_up.core.position import Status
from aces_up.messages.keys import Sentence, place_keys, with_keys
from aces_up.messages.locale import _
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play import guide
from aces_up.play.puzzle import needs_slide, wrong_turn
from aces_up.play.state import Guide, Replay, Retry, TableState

Sentences = tuple[Sentence, ...]


def exercise(state: TableState) -> Sentences:
    """Nothing where the usual prompt says all."""
    match mode := state.mode:
        case Guide():
            return _guide(state)
        case PuzzleAttempt():
            return _puzzle(state, mode)
        case Replay():
            return _replay(state, mode)
        case Retry():
            return _retry(state, mode)
    return ()


def _guide(state: TableState) -> Sentences:
    if state.position.is_over:
        text = _("You won! Real deals are harder, so play for the score. Press {play} to begin.")
        return (Sentence(with_keys(text, state), "good", "play"),)
    # For each deal and each move into a gap: what is said during the discards before it, and then.
    lessons = [
        (
            _(
                "Discard all but the aces to win. "
                "A card goes when a higher top card has its suit: press {key} to discard {card}."
            ),
            _("No two top cards share a suit now. Deal four more: press {deal}."),
        ),
        (
            _(
                "Only top cards count, and an uncovered one counts at once. "
                "{beater} beats {card}: press {key}."
            ),
            _(
                "An empty pile is a gap, and takes any top card. "
                "Press {key} to move {card} and uncover {under}."
            ),
        ),
        (
            _("Press {discard_all} to discard every beaten card at once."),
            _("An ace is never discarded. Only a gap frees the card under it: press {key} to move {card}."),
        ),
        ("", _("Nothing is beaten and there is no gap, so deal the last row: press {deal}.")),
        ("", _("One gap, and two cards that could take it. Which move gives you another gap?")),
        ("", _("One move to go: every ace needs a pile of its own.")),
    ]
    position, move = state.position, guide.next_move(state.game)
    text = lessons[guide.lesson(state.game)][not position.beaten]
    if isinstance(move, Discard | Fill):
        cards, beater = position.piles[move.pile], position.beater(move.pile)
        labels = {"card": cards[-1].label, "under": cards[-2:][0].label, "beater": beater and beater.label}
        text = with_keys(text, state, key=place_keys([move.pile], state), **labels)
    else:
        text = with_keys(text, state)
    return (Sentence(text),) if text else ()


def _puzzle(state: TableState, puzzle: PuzzleAttempt) -> Sentences:
    position, hint = state.position, state.hint
    if position.status is Status.WON:
        solved = (
            _("Solved, but not at the first try.")
            if puzzle.helped or puzzle.slipped
            else _("Solved at the first try!")
        )
        return (Sentence(f"{solved} {with_keys(_('{play} brings the next.'), state)}", "good", "play"),)
    if wrong_turn(puzzle) is not None:
        text = _("A wrong turn: no win is left. {undo} goes back to the row that lost it.")
        return (Sentence(with_keys(text, state), "bad", "undo"),)
    if hint and isinstance(hint.move, Fill):
        text = (
            _("Move {card} to pile {pile}. {hint} plays it.")
            if hint.shows_gap
            else _("Move {card}. {hint} says where.")
        )
        card = position.piles[hint.move.pile][-1].label
        return (Sentence(with_keys(text, state, card=card, pile=hint.move.gap + 1), "ink", "hint"),)
    if position.beaten:
        return (Sentence(),) if state.step_is_due else ()
    if hint:
        return (Sentence(with_keys(_("Deal now. {hint} plays it."), state), "ink", "hint"),)

    if position.uncovering:
        text = _("Which card goes into the gap?")
    else:
        text = _("Deal, or first slide a lone card.") if position.gaps else _("Nothing to move: deal.")
    if not state.can_undo:
        text = f"{_('This can be won.')} {text}"
    if "slide" not in state.profile.seen and position.stock and needs_slide(puzzle):
        lesson = _(
            "You will need a slide: a lone card can move to a gap too, so that the next row lands on other "
            "cards."
        )
        return Sentence(text), Sentence(lesson, "key")
    return (Sentence(text),)


def _replay(state: TableState, replay: Replay) -> Sentences:
    if choice := replay.choice:
        from aces_up.messages import review

        before = state.game.steps[choice.start - 1].position if choice.start else state.game.opening
        return Sentence(review.way(choice.best, before)), Sentence(review.why(choice), "faint")
    if replay.diverges_at is None:
        return (Sentence(_("The solver is thinking…"), "faint"),)
    steps, cursor = state.game.steps, state.game.cursor
    if replay.subject == "solution":
        text = _("This is how it is won.")
    elif replay.diverges_at == len(steps):
        text = _("No line does better than yours: {score} was the most.")
    elif cursor == replay.diverges_at:
        text = _("In row {row} the best line parts from your game. It reaches {score}, by knowing the stock.")
    else:
        text = _("The best line reaches {score}. Move {number} of {total}.")
    counts = {"number": cursor - replay.start, "total": len(steps) - replay.start}
    return (Sentence(text.format(score=steps[-1].position.score, row=state.position.row, **counts)),)


def _retry(state: TableState, retry: Retry) -> Sentences:
    from aces_up.messages import review

    if not retry.has_ended:
        task = _("Find a better way through it.") if retry.choice.cost else _("Can you do it again?")
        return (Sentence(f"{review.cost(retry.choice)} {task}"),) * (not state.can_undo)
    if not retry.result:
        return (Sentence(_("The coach is thinking…"), "faint"),)
    if retry.result.is_mistake:
        after = Sentence(
            with_keys(_("{restart} tries again, and {hint} shows the answer."), state), "faint", "restart"
        )
    elif state.mistakes:
        after = Sentence(with_keys(_("{play} goes on to the next mistake."), state), "faint", "play")
    else:
        after = Sentence(with_keys(_("{play} returns to your game."), state), "faint", "play")
    return Sentence(review.retry(retry.result), "bad" if retry.result.is_mistake else "good"), after
