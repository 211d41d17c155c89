"""The `aces-up` command, which holds all the others."""

from importlib import import_module

import click

from aces_up import __version__

# Each command's module and function. Only the one that runs is imported.
_COMMANDS = {
    "play": "play.play",
    "deal": "games.deal",
    "replay": "games.replay",
    "export": "saved.export",
    "import": "saved.import_",
    "stats": "saved.stats",
    "solve": "solve.solve",
    "hint": "coach.hint",
    "review": "coach.review",
    "simulate": "coach.simulate",
    "puzzle": "puzzle.puzzle",
}


class _PlayByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0].startswith("--lang="):
            args = [*args[0].split("=", 1), *args[1:]]
        if args[:1] == ["help"]:
            args = [*args[1:], "--help"]
        elif args[:1] == ["--lang"] and len(args) > 2 and args[2] in _COMMANDS:
            args = [args[2], *args[:2], *args[3:]]
        elif not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module, _, name = _COMMANDS.get(cmd_name, "").partition(".")
        return getattr(import_module(f"aces_up.cli.{module}"), name) if module else None


@click.group(
    cls=_PlayByDefault,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[COMMAND] [ARGS]...",
)
@click.version_option(__version__, prog_name="aces-up", message="%(prog)s %(version)s")
def aces_up() -> None:
    """Aces Up, the four-pile patience, with a solver and a coach.

    With no command it opens the game, where you left it. `aces-up COMMAND --help` tells more, and
    `--debug` shows the traceback of a crash.

    \b
    Examples:
      aces-up                      play
      aces-up --daily              play today's deal
      aces-up --puzzle             solve a puzzle
      aces-up --text               play line by line
      aces-up --deal 24 --rules relaxed
      aces-up solve --deal 24 --best
      aces-up export | aces-up review -
    """
