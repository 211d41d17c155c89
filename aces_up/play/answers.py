"""What a player asks about the table, and what comes of the coach's and the solver's answers."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from aces_up.core.actions import Seek
from aces_up.core.moves import Fill
from aces_up.core.position import Status
from aces_up.core.reducer import reduce
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState
from aces_up.engine.link import EngineFailure
from aces_up.model.game import Game, Skill
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play import guide, modes
from aces_up.play import questions as asked
from aces_up.play.puzzle import way_to_win
from aces_up.play.state import Guide, Hint, Notice, Replay, Retry, TableState, Verdict

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Judgement

_LOSSES_BEFORE_FIRING_SQUAD_TIP = 4


def hint(state: TableState) -> TableState:
    match state.mode:
        case _ if state.position.is_over:
            return state
        case Guide():
            return state.cleared(hint=Hint(guide.next_move(state.game)))
        case PuzzleAttempt():
            if not (line := way_to_win(state.position)):
                return state.helped().cleared(notice=Notice.NO_WIN_LEFT)
            shows_gap = bool(state.hint) or not isinstance(line[0], Fill)
            return state.helped().cleared(hint=Hint(line[0], shows_gap=shows_gap))
    return state.cleared(hint_presses=state.hint_presses + 1)


def toggle_verdict(state: TableState) -> TableState:
    return replace(state, verdict=None) if state.verdict else replace(state.helped(), verdict=Verdict())


def toggle_unseen_cards(state: TableState) -> TableState:
    return state.cleared(notice=None if state.notice is Notice.UNSEEN_CARDS else Notice.UNSEEN_CARDS)


def share(state: TableState) -> TableState:
    return state.cleared(notice=Notice.COPIED if state.shared else Notice.NOTHING_TO_SHARE)


def answered(state: TableState, question: asked.Question, answer: Any) -> TableState:
    if question not in asked.questions(state):
        return state  # The table has moved on.
    if isinstance(answer, EngineFailure) or answer is None:
        return _unanswered(state, question)
    match question:
        case asked.Advise():
            return state.helped().cleared(hint=Hint(answer.move, answer))
        case asked.Solve(best=best):
            is_final = best or answer.result != "unwinnable"
            result = "unwinnable" if best else str(answer.result)
            state = replace(state, verdict=Verdict(result, answer.best_score if best else None, is_final))
        case asked.Judge(only_last_row=True) if isinstance(state.mode, Retry):
            state = replace(state, mode=state.mode._replace(result=answer))
        case asked.Judge() if state.own.state.position.is_over:
            state = _judged(state, answer)
        case asked.MakeReview():
            state = replace(state, review=answer, judgement=answer.judgement)
        case asked.FindBestLine():
            line = reduce(GameState.replaying(answer.record), Seek(answer.diverges_at))
            state = replace(state, mode=Replay(line, 0, "best line", answer.diverges_at))
        case asked.FindDeal(level):
            state = replace(state, next_deal=(level, answer))
    return state


def with_skill(game: Game, judgement: "Judgement") -> Game:
    marks = tuple(not choice.is_mistake for choice in judgement.choices)
    return replace(game, skill=Skill(judgement.par, judgement.capped_cost, judgement.capped_stake, marks))


def _judged(state: TableState, judgement: "Judgement") -> TableState:
    game, profile = state.own, state.profile
    state = replace(state, judgement=judgement)
    if game.skill or not game.ending or game.ending_record != game.state.record:
        return state
    state = state.with_own(with_skill(game, judgement))
    keeps_losing = game.outcome is Status.LOST and profile.classic_losses >= _LOSSES_BEFORE_FIRING_SQUAD_TIP
    if keeps_losing and game.state.rules == CLASSIC and not profile.seen & {"firing-squad", "reserve"}:
        return replace(state, tip="firing-squad").having_seen("firing-squad")
    return state


def _unanswered(state: TableState, question: asked.Question) -> TableState:
    match question:
        case asked.Advise():
            return state.cleared(notice=Notice.COACH_STOPPED)
        case asked.Solve(best=best):
            return replace(state, verdict=Verdict("unwinnable" if best else "unknown", is_final=True))
        case asked.Judge(only_last_row=True) if isinstance(retry := state.mode, Retry):
            game = reduce(retry.state, Seek(retry.start))
            return state.cleared(
                mode=retry._replace(state=game, has_ended=False), notice=Notice.COACH_STOPPED
            )
        case asked.FindBestLine():
            return replace(modes.leave(state), notice=Notice.NO_BEST_LINE)
        case asked.FindDeal(is_awaited=True):
            return replace(state, request=None, notice=Notice.NO_LEVEL)
        case asked.Judge() | asked.MakeReview():
            return replace(state, coach_failed=True)
    return state
