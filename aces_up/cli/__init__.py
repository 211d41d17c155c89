"""The command line. Each command imports what it needs when it runs, so that none slows another."""

import codecs
import errno
import io
import os
import sys
from typing import NoReturn

import click

from aces_up import __version__
from aces_up.cli import coach, games, play, saved, solve
from aces_up.storage.troubles import Trouble
from aces_up.words.plain import in_ascii, printable


class _PlayByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["help"]:
            args = [*args[1:], "--help"]
        elif args[:1] == ["--lang"] and len(args) > 2 and args[2] in self.commands:
            args = [args[2], *args[:2], *args[3:]]
        elif not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_PlayByDefault,
    commands=[
        play.play,
        games.deal,
        games.replay,
        saved.export,
        saved.stats,
        solve.solve,
        coach.hint,
        coach.review,
        coach.simulate,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[COMMAND] [ARGS]...",
)
@click.version_option(__version__, prog_name="aces-up", message="%(prog)s %(version)s")
def aces_up() -> None:
    """Aces Up, the four-pile patience, with a solver and a coach.

    With no command it opens the game, where you left it. `aces-up COMMAND --help` tells more.

    \b
    Examples:
      aces-up                      play
      aces-up --daily              play today's deal
      aces-up --deal 24 --rules relaxed
      aces-up solve --deal 24 --best
      aces-up export | aces-up review -
    """


def main(args: list[str] | None = None) -> NoReturn:
    codecs.register_error("aces-up-ascii", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="aces-up-ascii")
    sys.exit(_run(sys.argv[1:] if args is None else args))


def _run(args: list[str]) -> int:
    """Every failure ends here, as one line and an exit status."""
    try:
        with aces_up.make_context("aces-up", list(args)) as context:
            aces_up.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "aces-up"
        return _fail(f"{' '.join(error.format_message().split()).rstrip('.')} (see `{command} --help`)", 2)
    except click.ClickException as error:
        return _fail(error.message, error.exit_code)
    except KeyboardInterrupt:
        return 130
    except Trouble as problem:
        from aces_up.words.problems import trouble

        return _fail(trouble(problem), 1)
    except Exception as error:
        if isinstance(error, OSError):
            _drop_output()
            if error.errno == (errno.EINVAL if sys.platform == "win32" else errno.EPIPE):  # a closed pipe
                return 0
        return _fail(f"{type(error).__name__}: {error}", 1)
    return 0


def _fail(message: str, status: int) -> int:
    print(f"aces-up: {printable(message, 500)}", file=sys.stderr)
    return status


def _drop_output() -> None:
    """Or Python would try to flush it again on the way out, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end
