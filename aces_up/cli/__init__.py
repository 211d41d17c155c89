"""The command line. Each command has a module of its own, which `group` loads when it is asked for."""

import gc
import sys
from typing import NoReturn


def main(args: list[str] | None = None) -> NoReturn:
    gc.set_threshold(10_000)  # so that loading a command, and most moves, pass without a garbage collection
    try:
        from aces_up.cli.running import run  # Imported here, so that a Ctrl+C while it loads is caught too.

        sys.exit(run(sys.argv[1:] if args is None else args))
    except KeyboardInterrupt:
        sys.exit(130)
