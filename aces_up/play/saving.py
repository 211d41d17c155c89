"""Carries out the effects that save something."""

from collections.abc import Sequence

from aces_up.play.effects import Effect, SaveGame, SavePuzzle, SaveSeen, SaveSetting
from aces_up.storage.paths import settings_path
from aces_up.storage.saves import Saves
from aces_up.storage.settings import store_setting


def save(saves: Saves, effects: Sequence[Effect]) -> None:
    """One event may change a game or a puzzle several times. Only its last version is written."""
    games = [effect for effect in effects if isinstance(effect, SaveGame)]
    for game in {effect.game.uid: effect.game for effect in games}.values():
        saves.save(game, moved=any(effect.moved for effect in games if effect.game.uid == game.uid))

    attempts = {effect.attempt.uid: effect.attempt for effect in effects if isinstance(effect, SavePuzzle)}
    for attempt in attempts.values():
        saves.save_puzzle(attempt)

    for effect in effects:
        match effect:
            case SaveSeen(name):
                saves.note_seen(name)
            case SaveSetting(key, value):
                store_setting(settings_path(), key, value)
