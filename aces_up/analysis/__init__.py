"""Game analysis: the solver, the coach, the review, the puzzles and the levels of deals.

The solver knows the order of the stock, and the coach does not. These words are used throughout:

- A *board* is the cards in the four piles and the reserve, without the stock.
- A *row* is four dealt cards, and the moves that are made before the next deal. A game has 13.
- A *gap* is an empty pile. A *slide* moves a card that is alone on its pile into a gap.
- A top card is *beaten* when a higher card of its suit is on top of another pile.
- A *line* is a sequence of moves.
"""

import os

# The network's matrices are tiny, so more BLAS threads would only waste processor time. BLAS reads these
# variables once, when numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
