"""What a window's save does to the stored copies of a game or an attempt.

A window replaces only the copy that it has read. Whatever else is there, the save is merged with it.
"""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from aces_up.model.game import FirstEnding, Game, Skill
from aces_up.model.merging import (
    AttemptCopy,
    GameCopy,
    TimedVerdict,
    merge_attempts,
    merge_games,
)
from aces_up.model.puzzle import PuzzleAttempt


def version_of(game: Game) -> Hashable:
    """What a window must have read of a copy before it may replace it: its moves and its results."""
    return game.moves, game.ending and game.ending.moves, game.outcome, game.score


def first_copy(game: Game, now: float, *, left: bool = False) -> GameCopy:
    """A game that is new to the history."""
    return GameCopy(game, now, now if game.outcome else None, now if game.ending else None, left)


def after_playing(
    stored: Sequence[GameCopy], read: Collection[Hashable], game: Game, now: float, moved_at: float | None
) -> list[GameCopy]:
    """Saves the game in progress. `moved_at` is None if the player has made no move since `read`."""
    own = next((copy for copy in stored if version_of(copy.game) in read), None)
    if stored and moved_at is None and (own is None or own.left):
        return after_viewing(stored, game, now)  # It was played on, or left, somewhere else.
    if own is None:
        return merge_games([*stored, first_copy(game, moved_at or now)])

    old = own.game
    if old.ending:
        game = replace(game, ending=old.ending, skill=_skill_with_choices(old.skill, game.skill))
    if old.begun:
        game = replace(game, late=old.late)
    if old.has_final_result:
        game = replace(game, outcome=old.outcome, clean=old.clean)
    state = replace(game.state, second_guessed=game.state.second_guessed or old.state.second_guessed)
    game = replace(
        game, state=state, helped=game.helped or old.helped, seconds=max(game.seconds, old.seconds)
    )
    new = first_copy(game, moved_at or now)
    new = new._replace(
        updated=moved_at or own.updated,
        ended=own.ended if game.outcome is old.outcome else new.ended,
        first_ended=own.first_ended if old.ending else new.first_ended,
        reopened=own.reopened + own.left,
    )
    return merge_games([new, *(copy for copy in stored if copy is not own)])


def after_viewing(stored: Sequence[GameCopy], game: Game, now: float) -> list[GameCopy]:
    """Saves a game in which no move was made: only that it had help, and how its ending was judged."""
    if not stored:
        return [first_copy(game, now, left=True)]

    def noted(old: Game) -> Game:
        if old.ending and game.ending and old.ending.moves == game.ending.moves:
            old = replace(old, skill=_skill_with_choices(old.skill, game.skill))
        return old.assisted() if game.helped else old

    return merge_games(copy._replace(game=noted(copy.game)) for copy in stored)


def _skill_with_choices(stored: Skill | None, new: Skill | None) -> Skill | None:
    """An earlier release's figures stay when a later one judges the choices."""
    if stored and new and stored.choices is None:
        return stored._replace(choices=new.choices)
    return stored or new


def assisted_since(before: Game, game: Game) -> Game:
    """The game as it would be if the player had had help at `before`, an earlier stage of it."""
    if before.has_final_result:
        return game
    ending = game.ending
    if ending and not before.ending:
        ending = FirstEnding(ending.moves, ending.score, helped=True)
    return replace(game, helped=True, ending=ending, clean=False)


def after_trying(
    stored: Sequence[AttemptCopy], read: Collection[Hashable], new: AttemptCopy, decided_at: float
) -> list[AttemptCopy]:
    """Saves an attempt. `decided_at` is the time of its verdict, if this save is the first to have one."""
    attempt = new.attempt
    verdict = attempt.verdict(new.given_up)
    new = new._replace(decision=TimedVerdict(decided_at, verdict) if verdict else None)
    own = next((copy for copy in stored if copy.attempt.moves in read), None)
    return merge_attempts([new, *(_moved_to(copy, attempt) if copy is own else copy for copy in stored)])


def _moved_to(copy: AttemptCopy, attempt: PuzzleAttempt) -> AttemptCopy:
    return copy._replace(attempt=replace(copy.attempt, state=attempt.state))
