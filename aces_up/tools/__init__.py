"""Tools that make the game's data files: `python -m aces_up.tools --help`. The wheel leaves them out."""

import aces_up.analysis  # noqa: F401  # It limits the threads of BLAS, and so has to come before NumPy.
