"""Computer players, who play a game to its end without seeing the stock."""

from aces_up.analysis.players.playing import PLAYERS, play_out

__all__ = ["PLAYERS", "play_out"]
