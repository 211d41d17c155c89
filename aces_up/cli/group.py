"""The `aces-up` command, which holds all the others."""

from importlib import import_module
from keyword import iskeyword

import click

from aces_up import __version__
from aces_up.cli.help import TranslatedCommand, description_of
from aces_up.cli.options import stored_language
from aces_up.messages.locale import _, languages, msg, set_language

_COMMANDS = (
    "play",
    "serve",
    "deal",
    "replay",
    "export",
    "import",
    "stats",
    "folder",
    "solve",
    "hint",
    "review",
    "simulate",
    "puzzle",
)


class _PlayByDefault(TranslatedCommand, click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Also takes `help COMMAND`, `--lang` before the command, and the options of `play` without it."""
        if args and args[0].startswith("--lang="):
            args = [*args[0].split("=", 1), *args[1:]]
        if args[:1] == ["help"]:
            args = [*args[1:], "--help"]
        elif args[:1] == ["--lang"] and args[2:] in (["-h"], ["--help"]):
            args = ["--help", *args[:2]]
        elif args[:1] == ["--lang"] and len(args) > 2 and args[2] in _COMMANDS:
            args = [args[2], *args[:2], *args[3:]]
        elif not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Loads a command's module only when it is asked for, so that no command slows another's start."""
        if cmd_name not in _COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name  # of both the module and its function
        command: click.Command = getattr(import_module(f"aces_up.cli.{name}"), name)
        return command

    def set_help_language(self, ctx: click.Context) -> None:
        """The group's `--lang` is only for its help, so that the settings are not read twice at start-up."""
        set_language(self.parse_leniently(ctx).params["lang"] or stored_language())

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help(ctx, formatter)
        summaries = []
        for name in _COMMANDS:
            if command := self.get_command(ctx, name):
                first_paragraph = description_of(command).split("\n\n")[0]
                summaries.append((name, first_paragraph))
        with formatter.section(_("Commands")):
            formatter.write_dl(summaries)
        with formatter.section(_("Examples")):
            formatter.write_dl(_example_commands(), col_max=34)


def _example_commands() -> list[tuple[str, str]]:
    return [
        ("aces-up", _("Play.")),
        ("aces-up --daily", _("Play the daily deal.")),
        ("aces-up --puzzle", _("Solve a puzzle.")),
        ("aces-up --text", _("Play line by line.")),
        ("aces-up serve", _("Play in a browser.")),
        ("aces-up --deal 24 --rules relaxed", _("Play deal 24 by other rules.")),
        ("aces-up solve --deal 24 --best", _("Find the best score of deal 24.")),
        ("aces-up export | aces-up review -", _("Review your latest game.")),
    ]


@click.group(
    cls=_PlayByDefault,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[COMMAND] ...",
    help=msg(
        "Aces Up, the four-pile patience, with a solver and a coach.\n\n"
        "With no command, it opens the game where you left it. "
        "Run `aces-up COMMAND --help` for a command's options. Add `--debug` to see where a crash happened."
    ),
)
@click.version_option(
    __version__, prog_name="aces-up", message="%(prog)s %(version)s", help=msg("Show the version.")
)
@click.option("--lang", type=click.Choice(languages(), case_sensitive=False), help=msg("The language."))
def aces_up(lang: str | None) -> None:
    pass
