"""Whether there is a terminal for the full-screen game, and what it can show."""

import locale
import os
import sys
from contextlib import suppress

from aces_up.cli.options import BadUse
from aces_up.messages.locale import _

if sys.platform == "win32":
    import ctypes
    import msvcrt

_KEYBOARD_DESCRIPTOR = 0
_SCREEN_DESCRIPTOR = 1 if sys.platform == "win32" else 2  # the descriptor that Textual draws on


def is_in_browser() -> bool:
    return bool(os.environ.get("TEXTUAL_DRIVER"))  # `aces-up serve` sets it, through textual-serve.


def require_terminal(input_was_read: bool) -> None:
    """Refuses to go on without a terminal. If a deck or record was piped in, reopens the keyboard first."""
    if is_in_browser():
        return
    if input_was_read and not _is_terminal(_KEYBOARD_DESCRIPTOR) and _is_terminal(_SCREEN_DESCRIPTOR):
        with suppress(OSError):
            os.dup2(_open_keyboard(), _KEYBOARD_DESCRIPTOR)
    if (
        not (_is_terminal(_KEYBOARD_DESCRIPTOR) and _is_terminal(_SCREEN_DESCRIPTOR))
        or os.environ.get("TERM") == "dumb"
    ):
        raise BadUse(_("the full-screen game needs a terminal; `aces-up --text` plays without one"))


def is_unicode() -> bool:
    if sys.platform == "win32" or is_in_browser():
        return True
    # Under LC_ALL=C Python writes UTF-8 all the same, though the terminal has said that it reads none.
    # Over ssh, LC_ALL may name a UTF-8 locale that this machine lacks; the terminal still reads it.
    terminal = locale.getencoding() + os.environ.get("LC_ALL", "")
    return all("utf8" in name.lower().replace("-", "") for name in (sys.stderr.encoding, terminal))


def _is_terminal(descriptor: int) -> bool:
    if sys.platform == "win32" and os.isatty(descriptor):  # Windows says this of NUL too, so ask the console.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return os.isatty(descriptor)


def _open_keyboard() -> int:
    if sys.platform == "win32":
        return os.open("CONIN$", os.O_RDWR)
    return os.open(os.ttyname(_SCREEN_DESCRIPTOR), os.O_RDONLY | os.O_NOCTTY)
