"""The coach: it sees only a `PlayerView`, and says what is wise. Importing it loads numpy."""

import os

# The matrices are tiny, so more threads would only spin. BLAS reads these once, when numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from aces_up.analysis.coach.answers import advise, estimate, is_trained, outlook, row_ends
from aces_up.analysis.coach.plan import play_row

__all__ = ["advise", "estimate", "is_trained", "outlook", "play_row", "row_ends"]
