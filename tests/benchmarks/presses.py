"""How many key presses a game takes at each pace, for a player who makes the coach's choices."""

import argparse
import sys
from statistics import median

from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.core.moves import Deal, FromReserve
from aces_up.core.position import Status
from aces_up.model.game_kind import GameKind
from aces_up.model.settings import PACES
from aces_up.play.table.events import Play
from tests.support.drivers import ReducerDriver

# The most presses that the quickest pace may take, as a share of those by hand.
MOST_SHARE = {GameKind.CLASSIC: 0.15, GameKind.FIRING_SQUAD: 0.42}


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals, within = range(1, parser.parse_args(argv).deals + 1), True
    for game in GameKind:
        medians = []
        for pace in PACES:
            presses, wins = zip(*(_play(deal, game, pace) for deal in deals), strict=True)
            medians.append(median(presses))
            print(f"{game:<13}{pace:<9}{medians[-1]:4.0f} presses at the median; {sum(wins)} won")
        within &= medians[-1] <= MOST_SHARE[game] * medians[0]
    return int(not within)


def _play(deal, game, pace):
    """Returns the presses, at one for each move that the player makes, and whether the game was won."""
    player, presses = ReducerDriver(deal, game, pace=pace, animations=False), 0
    while not (position := player.run().position).is_over:
        move = _coachs_move(position)
        ends_row = isinstance(move, FromReserve) and _coachs_move(position.play(move)) == Deal()
        if move == Deal() or (ends_row and pace != "manual"):
            player.type("space")
        else:
            player.send(Play(move))
        presses += player.position != position  # A newcomer's warning takes a press, but only a few times.
    return presses, position.status is Status.WON


def _coachs_move(position):
    advice = advise(PlayerView.of(position))
    return advice and advice.move


if __name__ == "__main__":
    sys.exit(main())
