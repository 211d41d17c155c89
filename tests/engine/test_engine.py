import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue

import psutil
import pytest

from aces_up.engine import link as engine_module
from aces_up.engine.link import Engine, EngineFailure
from tests.engine.questions import Call, Echo, UntilStale
from tests.support.processes import have_ended, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
PID = Call("os", "getpid")
NEVER = Call("time", "sleep", 600)


@dataclass
class EngineDriver:
    engine: Engine

    def ask(self, question):
        replies = SimpleQueue()
        self.engine.ask(question, replies.put)
        return replies

    def __call__(self, question):
        return self.ask(question).get(timeout=60)

    def start_long_question(self, folder):
        replies = self.ask(UntilStale(folder))
        wait_until((folder / "started").exists)
        return replies


@pytest.fixture
def answer():
    engine = Engine(timeout=600)
    yield EngineDriver(engine)
    engine.close()


def test_one_other_process_answers_every_question_however_large(answer):
    pid = answer(PID)
    assert answer(Echo("x" * 3_000_000)) == "x" * 3_000_000
    assert answer(Call("builtins", "print", "a stray line" * 9999)) is None
    assert answer(PID) == pid != os.getpid()


def test_numpy_can_be_imported_while_the_next_question_is_awaited(answer):
    assert answer(Call("numpy", "isscalar", 1)) is True


def test_a_new_question_drops_the_one_before(answer, tmp_path):
    dropped = [answer.start_long_question(tmp_path), *(answer.ask(UntilStale(tmp_path)) for _ in range(50))]
    assert answer(Echo("last")) == "last"
    assert all(replies.empty() for replies in dropped)


def test_cancel_stops_the_work(answer, tmp_path):
    replies = answer.start_long_question(tmp_path)
    answer.engine.cancel()
    wait_until((tmp_path / "stale").exists)
    assert answer(Echo(1)) == 1
    assert replies.empty()


def test_close_ends_the_process(answer):
    process = psutil.Process(answer(PID))
    answer.ask(NEVER)
    answer.engine.close()
    assert have_ended([process])


@pytest.mark.parametrize(
    ("question", "cause", "details"),
    [
        (Call("math", "sqrt", -1), "raised an exception", "Traceback"),
        (Call("threading", "Lock"), "raised an exception", "pickle"),
        (Call("os", "_exit", 7), "died", "Exit status 7"),
        (Echo(lambda: 0), "could not be asked", "pickle"),
    ],
)
def test_a_failure_is_a_reply_and_the_next_question_starts_afresh(answer, question, cause, details):
    first = psutil.Process(answer(PID))
    failure = answer(question)
    assert failure.cause == cause
    assert details in failure.details
    assert have_ended([first])
    assert answer(Echo(1)) == 1


def test_a_process_that_will_not_start(answer, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    assert "FileNotFoundError" in answer(PID).details


def test_a_process_that_died_while_idle_is_replaced_unnoticed(answer):
    process = psutil.Process(answer(PID))
    process.kill()
    wait_until(lambda: not process.is_running())
    assert answer(Echo(1)) == 1


def test_the_timeout():
    assert EngineDriver(Engine(timeout=0.5))(NEVER) == EngineFailure("gave no answer in 0.5 s")


@posix_only
def test_a_stopped_process_with_a_full_pipe_blocks_nobody_and_is_killed(answer, monkeypatch):
    process = psutil.Process(answer(PID))
    process.suspend()
    monkeypatch.setattr(engine_module, "_LONGEST_SILENCE_SECONDS", 0.5)
    for _ in range(3):
        replies = answer.ask(Echo("x" * 1_000_000))
    assert replies.get(timeout=60) == EngineFailure("stopped responding")
    assert have_ended([process])


def test_a_busy_process_still_answers_pings(answer, monkeypatch):
    answer(PID)
    monkeypatch.setattr(engine_module, "_LONGEST_SILENCE_SECONDS", 1.5)
    assert answer(Call("time", "sleep", 2)) is None


@posix_only
def test_it_is_niced(answer):
    assert answer(Call("os", "nice", 0)) == min(19, os.nice(0) + 5)


def test_nothing_is_imported_from_the_current_folder(answer, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ".")
    assert answer(Echo(1)) == 1


@posix_only
def test_a_backport_installed_beside_the_game_does_not_hide_the_standard_library(tmp_path):
    site_packages = tmp_path / "site-packages"
    site_packages.mkdir()
    for package in ("aces_up", "tests"):
        (site_packages / package).symlink_to(Path(__file__).parents[2] / package)
    (site_packages / "pathlib.py").write_text("raise ImportError('the old backport')")
    program = f"""
import queue, sys
sys.path.append({str(site_packages)!r})
from aces_up.engine.link import Engine
from tests.engine.questions import Call
replies = queue.SimpleQueue()
Engine(timeout=60).ask(Call("pathlib", "PurePath", "found"), replies.put)
print(replies.get())
"""
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", program], text=True) == "found\n"


def parent(question):
    """A program that prints its engine's process number, and then the answer to a question."""
    program = f"""
import queue
from aces_up.engine.link import Engine
from tests.engine.questions import Call
engine, replies = Engine(timeout=3), queue.SimpleQueue()
engine.ask(Call("os", "getpid"), replies.put)
pid = replies.get()
engine.ask({question}, replies.put)
print(pid, flush=True)
print(replies.get())
"""
    root = Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True, cwd=root)


def test_it_ends_with_a_parent_that_is_killed():
    with parent("Call('time', 'sleep', 600)") as game:
        child = psutil.Process(int(game.stdout.readline()))
        game.kill()
    assert have_ended([child])


@posix_only
def test_time_spent_suspended_is_not_counted():
    with parent("Call('time', 'sleep', 4)") as game:
        game.stdout.readline()
        time.sleep(0.3)
        game.send_signal(signal.SIGSTOP)
        time.sleep(3.2)
        game.send_signal(signal.SIGCONT)
        assert game.stdout.read() == "None\n"
    assert game.returncode == 0
