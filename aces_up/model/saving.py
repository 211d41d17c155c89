"""How a save from one window changes the stored copies of a game or an attempt.

A window overwrites only the copy that it has read. Its save is merged with any other copies.
"""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from aces_up.model.days import is_late
from aces_up.model.game import FirstEnding, Game, Skill
from aces_up.model.merging import (
    AttemptCopy,
    GameCopy,
    TimedVerdict,
    merge_attempts,
    merge_games,
)
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt


def version_of(game: Game) -> Hashable:
    """A game's moves and results. A window may overwrite a stored copy only if it has read this version."""
    return game.moves, game.ending and game.ending.moves, game.outcome, game.score


def first_copy(game: Game, now: float, *, left: bool = False, clock_shift: float = 0.0) -> GameCopy:
    """The stored copy of a game that is not in the history yet."""
    return GameCopy(
        game, now, now if game.outcome else None, now if game.ending else None, left, 0, clock_shift
    )


def after_playing(
    stored: Sequence[GameCopy],
    read: Collection[Hashable],
    game: Game,
    now: float,
    moved_at: float | None,
    clock_shift: float,
) -> list[GameCopy]:
    """The copies to store when the game in progress is saved.

    `read` has the versions that this window has read. `moved_at` is None if no move was made since then.
    """
    own = next((copy for copy in stored if version_of(copy.game) in read), None)
    if stored and moved_at is None and (own is None or own.left):
        return after_viewing(stored, game, now)  # Another window has played on or left the game.
    if own is None:
        return merge_games([*stored, first_copy(game, moved_at or now, clock_shift=clock_shift)])

    old = own.game
    if old.ending:
        game = replace(game, ending=old.ending, skill=_skill_with_choices(old.skill, game.skill))
    if old.outcome:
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
        clock_shift=clock_shift if moved_at else own.clock_shift,
        ended=own.ended if game.outcome is old.outcome else new.ended,
        first_ended=own.first_ended if old.ending else new.first_ended,
        reopened=own.reopened + own.left,
        counts_apart=own.counts_apart,
    )
    return merge_games([new, *(copy for copy in stored if copy is not own)])


def after_viewing(stored: Sequence[GameCopy], game: Game, now: float) -> list[GameCopy]:
    """The copies to store for a game that was only viewed. Only its help flag and its judgement change."""
    if not stored:
        return [first_copy(game, now, left=True)]

    def noted(old: Game) -> Game:
        if old.ending and game.ending and old.ending.moves == game.ending.moves:
            old = replace(old, skill=_skill_with_choices(old.skill, game.skill))
        return old.assisted() if game.helped else old

    return merge_games(copy._replace(game=noted(copy.game)) for copy in stored)


def _skill_with_choices(stored: Skill | None, new: Skill | None) -> Skill | None:
    """The stored judgement, or else the new one. One from an earlier release gains the new one's choices."""
    if stored and new and new.freshness > stored.freshness:
        return stored.with_choices_of(new)
    return stored or new


def assisted_since(before: Game | None, game: Game) -> Game:
    """The game marked as helped from `before` on, which is an earlier stage of it, if any is known."""
    if before and before.has_final_result:
        return game
    ending = game.ending
    if ending and not (before and before.ending):
        ending = FirstEnding(ending.moves, ending.score, helped=True)
    return replace(game, helped=True, ending=ending, clean=False)


def after_trying(
    stored: Sequence[AttemptCopy], read: Collection[Hashable], new: AttemptCopy, decided_at: float
) -> list[AttemptCopy]:
    """The copies to store when an attempt is saved. If it has a verdict, `decided_at` is its time."""
    attempt = new.attempt
    verdict = attempt.verdict(new.given_up)
    late = attempt.kind is AttemptKind.FIVE and attempt.day is not None and is_late(attempt.day, new.updated)
    new = new._replace(decision=TimedVerdict(decided_at, verdict, late) if verdict else None)
    own = next((copy for copy in stored if copy.attempt.moves in read), None)
    return merge_attempts([new, *(_moved_to(copy, attempt) if copy is own else copy for copy in stored)])


def _moved_to(copy: AttemptCopy, attempt: PuzzleAttempt) -> AttemptCopy:
    return copy._replace(attempt=replace(copy.attempt, state=attempt.state))
