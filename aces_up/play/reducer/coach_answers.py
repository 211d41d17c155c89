"""Applies the answers of the coach and the solver to the state."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from aces_up.engine.link import EngineFailure, Question
from aces_up.model.game import Game, JudgedChoice, Skill
from aces_up.play.derived import questions as asked
from aces_up.play.reducer.tips import with_tip_after_game
from aces_up.play.table.state import Feedback, Hint, Notice, TableState, Verdict

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Choice, Judgement


def toggle_verdict(state: TableState) -> TableState:
    """Show or hide whether the game can still be won. Showing it counts as help."""
    if state.analysis.verdict:
        return _with_verdict(state, None)
    return _with_verdict(state.marked_assisted(), Verdict())


def answered(state: TableState, question: Question, answer: Any) -> TableState:
    """The state after an answer. An answer that the state no longer waits for is ignored."""
    if question not in asked.questions(state):
        return state  # The position has changed since the question was asked.
    if isinstance(answer, EngineFailure):
        answer = None
    if question == state.mode.question(state):
        return state.mode.answered(state, answer)
    if question == asked.questions(state).finder:
        return _with_search_ended(state, question, answer)
    if answer is None:
        return _after_failed_answer(state, question)
    match question:
        case asked.Advise():
            state = state if state.overlays else state.marked_assisted()
            return state.with_feedback(Feedback(hint=Hint(answer.move, answer)))
        case asked.Solve(best=True):
            return _with_verdict(state, Verdict("unwinnable", answer.best_score, is_final=True))
        case asked.Solve():  # If it cannot be won, the solver is next asked for the best score.
            return _with_verdict(state, Verdict(str(answer.result), is_final=answer.result != "unwinnable"))
        case asked.JudgeFriend():
            return replace(state, analysis=state.analysis._replace(friends=answer))
        case asked.Judge() if state.viewed_game.state.position.is_over:
            return with_judgement(state, answer)
        case asked.MakeReview():
            return replace(state, analysis=state.analysis._replace(review=answer, judgement=answer.judgement))
    return state


def with_skill(game: Game, judgement: "Judgement") -> Game:
    """The game with the parts of its judgement that are saved."""
    marks = tuple(not choice.is_mistake for choice in judgement.choices)
    choices = tuple(map(_choice_as_stored, judgement.choices))
    skill = Skill(judgement.par, judgement.capped_cost, judgement.capped_stake, marks, choices)
    return replace(game, skill=skill)


def _choice_as_stored(choice: "Choice") -> JudgedChoice:
    severity = choice.severity.key if choice.severity else None
    habit = choice.habit.value if choice.habit else None
    return JudgedChoice(choice.row, choice.divergence.index, choice.cost, severity, habit)


def with_judgement(state: TableState, judgement: "Judgement") -> TableState:
    """Keep the judgement for display. If it is of the game's first ending, save it with the game too."""
    game = state.viewed_game
    state = replace(state, analysis=state.analysis._replace(judgement=judgement))
    if game.skill or game.ending_record != game.state.record:
        return state
    return with_tip_after_game(state.with_viewed_game(with_skill(game, judgement)))


def _with_search_ended(state: TableState, search: Question, answer: Any) -> TableState:
    if answer is None and state.request and search == state.searches.awaited:
        state = replace(state.with_notice(Notice.SEARCH_FAILED), request=None)
    return replace(state, searches=state.searches.with_answer(search, answer))


def _after_failed_answer(state: TableState, question: Question) -> TableState:
    """The state after the process has failed to answer this question."""
    match question:
        case asked.Advise():
            return state.with_notice(Notice.COACH_STOPPED)
        case asked.Solve(best=best):
            return _with_verdict(state, Verdict("unwinnable" if best else "unknown", is_final=True))
        case asked.Judge() | asked.MakeReview():
            return replace(state, analysis=state.analysis._replace(coach_failed=True))
    return state


def _with_verdict(state: TableState, verdict: Verdict | None) -> TableState:
    return replace(state, analysis=state.analysis._replace(verdict=verdict))
