"""Sends questions to a child process, so that no front end waits for the solver or the coach.

`worker.py` is the child's end of the link.
"""

import logging
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import NamedTuple, Protocol

# Timeouts count ticks spent waiting, not clock time, so that suspending the game does not use them up.
_TICK_SECONDS = 0.25  # seconds
# seconds without a reply to a ping; even a busy child replies, except while it imports numpy
_LONGEST_SILENCE_SECONDS = 8.0

# The kinds of message: those to the child, those from it, and those that the parent posts to its own inbox. A
# message is (kind, the question's number, a body).
ASK, DROP, PING = "ask", "drop", "ping"
ANSWER, RAISED, PONG = "answer", "raised", "pong"
_ENDED, _WAKE = "ended", "wake"
Message = tuple[str, int, bytes]


class Question(Protocol):
    """Work for the child process: any picklable object with an `answer` method.

    That method should return early once `is_stale()` is true, which means that nobody wants the answer.
    """

    def answer(self, is_stale: Callable[[], bool]) -> object: ...


class EngineFailure(NamedTuple):
    """The reply to a question that could not be answered. Its text is for bug reports, not for players."""

    cause: str
    details: str = ""  # a traceback, or what the process last wrote


class Engine:
    """Manages one child process, which the first question starts.

    No method blocks: each question waits for its answer in a thread of its own.
    """

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._current_number = 0  # the number of the only question that may still be answered
        self._process_lock = Lock()  # held by the thread that uses the process
        self._process: _Process | None = None

    def ask(self, question: Question, reply: Callable[[object], None]) -> None:
        """Asks a question, and cancels the previous one.

        Another thread later calls `reply` with the answer or an `EngineFailure`.
        """
        self.cancel()
        _start_thread(self._run_question, self._current_number, question, reply)

    def cancel(self) -> None:
        self._current_number += 1
        if process := self._process:
            process.inbox.put((_WAKE, 0, b""))

    def close(self) -> None:
        self.cancel()
        _start_thread(self._kill_process_under_lock)

    def _kill_process_under_lock(self) -> None:
        with self._process_lock:
            self._kill_process()

    def _run_question(self, number: int, question: Question, reply: Callable[[object], None]) -> None:
        """Runs in the question's own thread: waits for the process, gets the answer and replies."""
        with self._process_lock:
            if number != self._current_number:
                return
            try:
                answer = self._wait_for_answer(number, question)
            except Exception as error:
                answer = EngineFailure("could not be asked", "".join(traceback.format_exception(error)))
            if isinstance(answer, EngineFailure):
                logging.getLogger(__name__).info("The engine %s.\n%s", answer.cause, answer.details)
                self._kill_process()
        if number == self._current_number:
            reply(answer)

    def _wait_for_answer(self, number: int, question: Question) -> object:
        """Sends the question, and waits for its answer or a failure. Returns None if it is cancelled."""
        if not (self._process and self._process.is_alive()):
            self._kill_process()
            self._process = _Process()
        process = self._process
        process.outbox.put((ASK, number, pickle.dumps(question)))
        waited = silence = 0.0
        while number == self._current_number:
            if waited >= self._timeout:
                return EngineFailure(f"gave no answer in {self._timeout:g} s")
            if silence >= _LONGEST_SILENCE_SECONDS:
                return EngineFailure("stopped responding")
            try:
                kind, answered, body = process.inbox.get(timeout=_TICK_SECONDS)
            except Empty:
                waited = waited + _TICK_SECONDS
                silence = silence + _TICK_SECONDS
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

    def _kill_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


class _Process:
    """The child process. Each of its three pipes has a thread, since any of them can block."""

    def __init__(self) -> None:
        # The child gets its own process group, so that the terminal's Ctrl+C does not reach it. It stays in
        # the game's session, because Linux may compare nice values only within a session.
        if sys.platform == "win32":
            group = None
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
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
        for job in (self._write_from_outbox, self._read_into_inbox, self._wait_for_exit):
            _start_thread(job)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def kill(self) -> None:
        self._child.kill()
        self.outbox.put(None)

    def _write_from_outbox(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:
            for message in iter(self.outbox.get, None):
                pickle.dump(message, pipe)
                pipe.flush()

    def _read_into_inbox(self) -> None:
        assert self._child.stdout
        with suppress(EOFError, pickle.UnpicklingError), self._child.stdout as pipe:
            while True:
                self.inbox.put(pickle.load(pipe))

    def _wait_for_exit(self) -> None:
        assert self._child.stderr
        with self._child.stderr as pipe:
            error_output = pipe.read()
        self.inbox.put((_ENDED, 0, error_output + b"Exit status %d" % self._child.wait()))


def _start_thread(job: Callable[..., None], *args: object) -> None:
    Thread(target=job, args=args, name="engine", daemon=True).start()
