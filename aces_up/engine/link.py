"""The link to a child process that thinks, so that no front end ever waits. `worker.py` is the other end."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import NamedTuple, Protocol

# Time is counted in ticks of waiting, not by the clock, so that a suspended game runs out of none.
_TICK = 0.25  # seconds
_LONGEST_SILENCE = 8.0  # seconds; a process that is thinking answers a ping, unless it is loading numpy

# What the two ends say to each other. A message is (kind, the question's number, a body).
ASK, DROP, PING = "ask", "drop", "ping"
ANSWER, RAISED, PONG = "answer", "raised", "pong"
_ENDED, _WAKE = "ended", "wake"
Message = tuple[str, int, bytes]


class Question(Protocol):
    """Any picklable object that can answer itself. It should give up soon once `is_stale()`."""

    def answer(self, is_stale: Callable[[], bool]) -> object: ...


class EngineFailure(NamedTuple):
    """No answer will come. The words are for a bug report, not for the player."""

    cause: str
    details: str = ""  # a traceback, or what the process last wrote


class Engine:
    """One process, started by the first question. No method blocks: each question has a thread."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._wanted = 0  # the number of the only question that may still be answered
        self._turn = Lock()  # held by the thread that uses the process
        self._process: _Process | None = None

    def ask(self, question: Question, reply: Callable[[object], None]) -> None:
        """Drop the question before. Another thread calls `reply` with the answer or an `EngineFailure`."""
        self.cancel()
        _in_thread(self._run_question, self._wanted, question, reply)

    def cancel(self) -> None:
        self._wanted += 1
        if process := self._process:
            process.inbox.put((_WAKE, 0, b""))

    def close(self) -> None:
        self.cancel()
        _in_thread(self._close)

    def _close(self) -> None:
        with self._turn:
            self._kill()

    def _run_question(self, number: int, question: Question, reply: Callable[[object], None]) -> None:
        with self._turn:
            if number != self._wanted:
                return
            try:
                answer = self._answer(number, question)
            except Exception as error:
                import traceback

                answer = EngineFailure("could not be asked", "".join(traceback.format_exception(error)))
            if isinstance(answer, EngineFailure):
                import logging

                logging.getLogger(__name__).info("The engine %s.\n%s", answer.cause, answer.details)
                self._kill()
        if number == self._wanted:
            reply(answer)

    def _answer(self, number: int, question: Question) -> object:
        if not (self._process and self._process.is_alive()):
            self._kill()
            self._process = _Process()
        process = self._process
        process.outbox.put((ASK, number, pickle.dumps(question)))
        waited = silence = 0.0
        while number == self._wanted:
            if waited >= self._timeout:
                return EngineFailure(f"gave no answer in {self._timeout:g} s")
            if silence >= _LONGEST_SILENCE:
                return EngineFailure("stopped responding")
            try:
                kind, answered, body = process.inbox.get(timeout=_TICK)
            except Empty:
                waited, silence = waited + _TICK, silence + _TICK
                process.outbox.put((PING, number, b""))
                continue
            if kind == _ENDED:
                return EngineFailure("died", body.decode(errors="replace"))
            if kind == RAISED and answered == number:
                return EngineFailure("raised an exception", body.decode())
            if kind == ANSWER and answered == number:
                return pickle.loads(body)
            if kind == PONG:
                silence = 0.0
        process.outbox.put((DROP, number, b""))
        return None

    def _kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


class _Process:
    """The child, with a thread for each of its pipes, since any of them can block."""

    def __init__(self) -> None:
        import subprocess

        # Apart from the terminal's Ctrl+C. In the game's session, so that it is nice towards the game.
        if sys.platform == "win32":
            group, flags = None, subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        else:
            group, flags = 0, 0
        self._child = subprocess.Popen(
            (sys.executable, "-P", "-m", "aces_up.engine.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # The child looks for modules where the game does, in the same order, and nowhere else (-P).
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=group,
            creationflags=flags,
        )
        self.inbox = SimpleQueue[Message]()
        self.outbox = SimpleQueue[Message | None]()
        for job in (self._write, self._read, self._await_end):
            _in_thread(job)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def kill(self) -> None:
        self._child.kill()
        self.outbox.put(None)

    def _write(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:
            for message in iter(self.outbox.get, None):
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._child.stdout
        with suppress(EOFError, pickle.UnpicklingError), self._child.stdout as pipe:
            while True:
                self.inbox.put(pickle.load(pipe))

    def _await_end(self) -> None:
        assert self._child.stderr
        with self._child.stderr as pipe:
            last_words = pipe.read()
        self.inbox.put((_ENDED, 0, last_words + b"Exit status %d" % self._child.wait()))


def _in_thread(job: Callable[..., None], *args: object) -> None:
    Thread(target=job, args=args, name="engine", daemon=True).start()
