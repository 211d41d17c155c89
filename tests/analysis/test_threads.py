import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="counts the threads in /proc")
def test_the_trainer_holds_blas_to_one_thread():
    program = "import os, aces_up.analysis.training.train; print(len(os.listdir('/proc/self/task')))"
    env = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", program], env=env, text=True) == "1\n"
