"""The solver, which sees the stock, and the coach, which does not."""

import os

# The matrices are tiny, so more threads would only spin. BLAS reads these once, when numpy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
