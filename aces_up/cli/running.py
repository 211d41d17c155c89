"""Runs a command, and turns any failure into one line on standard error and an exit status."""

import codecs
import errno
import io
import logging
import os
import sys
import traceback

import click

from aces_up.cli.group import aces_up
from aces_up.messages.locale import _
from aces_up.messages.plain import in_ascii, printable
from aces_up.messages.storage import storage_error
from aces_up.model.storage_errors import StorageError

DEBUG = "ACES_UP_DEBUG"  # the variable that `--debug` sets


def run(args: list[str]) -> int:
    """Runs the command line, and returns its exit status."""
    codecs.register_error("aces-up-ascii", _replace_with_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="aces-up-ascii")
    if "--debug" in args:
        os.environ[DEBUG] = "1"
    log = _keep_log() if is_debugging() else io.StringIO()
    try:
        return _run_command([arg for arg in args if arg != "--debug"])
    finally:
        if log.getvalue():
            print(log.getvalue(), end="", file=sys.stderr)


def is_debugging() -> bool:
    return os.environ.get(DEBUG, "") not in ("", "0")


def _keep_log() -> io.StringIO:
    """Collects the log, which is printed at exit because the game has the screen until then."""
    log = io.StringIO()
    logger = logging.getLogger("aces_up")
    logger.addHandler(logging.StreamHandler(log))
    logger.setLevel(logging.INFO)
    return log


def _run_command(args: list[str]) -> int:
    try:
        with aces_up.make_context("aces-up", list(args)) as context:
            aces_up.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "aces-up"
        one_line = " ".join(error.format_message().split()).rstrip(".")
        return _report_failure(f"{one_line} (see `{command} --help`)", 2)
    except click.ClickException as error:
        return _report_failure(error.message, error.exit_code)
    except StorageError as problem:
        return _report_failure(storage_error(problem), 1)
    except Exception as error:
        if isinstance(error, OSError):
            _drop_output()
            if error.errno == (errno.EINVAL if sys.platform == "win32" else errno.EPIPE):  # a closed pipe
                return 0
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                return _report_failure(
                    _("The output could not be written: {cause}.").format(cause=error.strerror), 1
                )
        return _report_crash(error)
    return 0


def _report_crash(error: Exception) -> int:
    if is_debugging():
        traceback.print_exception(error)
        return 1
    words = _("{error} (run it again with `--debug` to see where)")
    return _report_failure(words.format(error=printable(f"{type(error).__name__}: {error}", 400)), 1)


def _report_failure(message: str, status: int) -> int:
    print(f"aces-up: {printable(message, 500)}", file=sys.stderr)
    return status


def _drop_output() -> None:
    """Discards output that cannot be written. Python would otherwise retry at exit, and print an error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _replace_with_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end
