"""The child process that `link.py` starts. It answers the newest question, and exits when its parent does."""

import os
import pickle
import sys
import traceback
from queue import SimpleQueue
from threading import Lock, Thread
from typing import NoReturn

from aces_up.engine.link import ANSWER, ASK, PING, PONG, RAISED, Message


class _Worker:
    def __init__(self) -> None:
        # On Windows, importing numpy hangs while another thread reads descriptor 0 (numpy issue 24290).
        self._input = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Send any stray `print` to standard error, away from the answers.
        self._send_lock = Lock()
        self._requests = SimpleQueue[Message]()

    def serve(self) -> NoReturn:
        Thread(target=self._read_requests, daemon=True).start()
        while True:
            kind, number, body = self._requests.get()
            if kind == ASK and not self._is_stale():
                try:
                    reply = ANSWER, number, pickle.dumps(pickle.loads(body).answer(self._is_stale))
                except Exception:
                    reply = RAISED, number, traceback.format_exc().encode(errors="replace")
                self._send(reply)

    def _is_stale(self) -> bool:
        return not self._requests.empty()

    def _read_requests(self) -> None:
        try:
            while True:
                kind, number, _ = message = pickle.load(self._input)
                if kind == PING:
                    self._send((PONG, number, b""))
                else:
                    self._requests.put(message)
        finally:
            os._exit(0)  # The pipe closes whenever the game ends, even by `kill -9`, and then we exit too.

    def _send(self, message: Message) -> None:
        with self._send_lock:
            pickle.dump(message, self._output)
            self._output.flush()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # Run at a lower priority than the game, so that the screen stays responsive.
    _Worker().serve()
