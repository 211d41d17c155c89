"""`serve`: the game in a browser. Its libraries are in the extra `web`, so they are imported when it runs."""

import errno
import os
import shlex
import subprocess
import sys

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.messages.locale import _, msg

_EVERY_NETWORK = "0.0.0.0"
_DEFAULT_PORT = 8048


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Play in a browser, or on a phone.\n\n"
        "It prints a link that holds a secret. Only that link opens the game."
    ),
)
@click.option(
    "--host",
    is_flag=False,
    flag_value=_EVERY_NETWORK,
    metavar="[H]",
    help=msg("Let in a phone on the same network. H is the address to listen on; the default is all."),
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_DEFAULT_PORT,
    metavar="P",
    help=msg("The port to listen on. The default is 8048, and 0 takes any free one."),
)
@click.option("--no-browser", is_flag=True, help=msg("Only print the link, and do not open it."))
@options.language_option
@click.pass_context
def serve(context: click.Context, host: str | None, port: int, no_browser: bool) -> None:
    try:
        from aces_up.web import addresses, server
    except ModuleNotFoundError:
        text = _("`serve` needs the extra `web`. Install the game again from its folder, as in: {command}")
        raise click.ClickException(text.format(command='pip install ".[web]"')) from None
    host = host or addresses.LOOPBACK
    try:
        listener = addresses.listen(host, port)
    except (OSError, TypeError) as error:  # The second is for a name that no host can have.
        raise _cannot_listen(error, host, port) from None
    # As for the engine: the game looks for modules where this process does, and nowhere else (-P).
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
    with listener:
        context.exit(server.serve(listener, _game_command(context.meta["language"]), not no_browser))


def _game_command(language: str | None) -> str:
    words = [sys.executable, "-P", "-m", "aces_up", "play", *(["--lang", language] if language else [])]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _cannot_listen(error: Exception, host: str, port: int) -> click.ClickException:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        text = _("port {port} is in use, perhaps by another `aces-up serve`: stop that, or choose a --port")
        return click.ClickException(text.format(port=port))
    if number == errno.EACCES:
        return options.BadUse(_("--port: the system does not let you use port {port}").format(port=port))
    return options.BadUse(_("--host: {host} is not an address of this computer").format(host=host))
