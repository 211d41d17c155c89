"""The games that count towards accuracy, par and the habits."""

from typing import NamedTuple

from aces_up.model.game import accuracy_of, shown_accuracy

RECENT_GAME_COUNT = 20  # Ten games already tell a player who plans from one who follows the simple rule.


class JudgedGame(NamedTuple):
    """A first ending that was reached without help, and judged."""

    when: float
    cost: float
    stake: float
    made_par: bool
    won: bool


class JudgedGames(list[JudgedGame]):
    """A list of judged games, oldest first."""

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(sum(game.cost for game in self), sum(game.stake for game in self))

    @property
    def shown_accuracy(self) -> float | None:
        return shown_accuracy(sum(game.cost for game in self), sum(game.stake for game in self))

    @property
    def pars_made(self) -> int:
        return sum(game.made_par for game in self)

    @property
    def par_made(self) -> float | None:
        """The share of the games in which the player made par."""
        return self.pars_made / len(self) if self else None

    @property
    def lately(self) -> "JudgedGames":
        return JudgedGames(self[-RECENT_GAME_COUNT:])
