"""Carries out the effects that save something."""

from collections.abc import Sequence
from dataclasses import replace

from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import AttemptKind
from aces_up.play.reducer.moves import resume_automatic_moves
from aces_up.play.session.left_today import with_today
from aces_up.play.table.effects import Effect, SaveGame, SavePuzzle, SaveSeen, SaveSetting
from aces_up.play.table.state import Analysis, TableState, Verdict
from aces_up.storage.paths import settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.settings import store_setting


def save(saves: Saves, state: TableState, effects: Sequence[Effect]) -> TableState:
    """Perform the saving effects, and return the state with any changes that other windows have stored.

    One event may change a game or a puzzle several times. Only its last version is written.
    """
    games = [effect for effect in effects if isinstance(effect, SaveGame)]
    for game in {effect.game.uid: effect.game for effect in games}.values():
        saves.games.save(game, moved=any(effect.moved for effect in games if effect.game.uid == game.uid))
        if game is state.game and not state.is_viewing_other_game and not state.overlays:
            state = _with_stored_game(state, saves.games.with_stored_changes(game))

    attempts = {effect.attempt.uid: effect.attempt for effect in effects if isinstance(effect, SavePuzzle)}
    for attempt in attempts.values():
        state = state.mode.with_stored_attempt(state, saves.puzzles.save(attempt))
        if attempt.kind is AttemptKind.FIVE and attempt.day and attempt.verdict():
            # The streak may have grown.
            result = saves.dailies.five(attempt.day, GameKind.of(attempt.state.rules))
            for mode in state.overlays:  # The replay of the puzzle's solution may be on top of it.
                state = mode.with_stored_five(state, result)

    for effect in effects:
        match effect:
            case SaveSeen(name):
                saves.seen.add(name)
            case SaveSetting(key, value):
                store_setting(settings_path(), key, value)
    return with_today(saves, state, has_saved=bool(games or attempts))


def _with_stored_game(state: TableState, game: Game) -> TableState:
    """The state with `game`, as read back from the database, in place of the game in progress."""
    shown = state.game
    if game is shown:
        return state
    state = replace(state, games=(replace(state.games[0], game=game),))
    if game.daily and game.outcome and not game.is_practice:
        state = replace(state, daily=game)
    elif state.daily and state.daily.uid == game.uid:
        state = replace(state, daily=None)  # Another game has the day's result.
    if game.state.record == shown.state.record:
        return state
    verdict = Verdict() if state.analysis.verdict else None  # The solver is asked again.
    return resume_automatic_moves(replace(state.without_feedback(), analysis=Analysis(verdict)))
