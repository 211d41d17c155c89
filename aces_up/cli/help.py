"""`--help` in the player's language.

The commands mark their help with `msg`, and it is translated only when it is shown. Click would translate
its own headings from a compiled catalogue, which we do not have, so the page is put together here.
"""

import click

from aces_up.messages.locale import _, pgettext

_ARGUMENTS_META_KEY = "aces_up.arguments"  # a key of the context's `meta`


class TranslatedCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_ARGUMENTS_META_KEY] = list(args)
        return super().parse_args(ctx, args)

    def set_help_language(self, ctx: click.Context) -> None:
        """Click stops at `--help`, perhaps before `--lang` has run. A second, lenient parse runs it."""
        self.parse_leniently(ctx)

    def parse_leniently(self, ctx: click.Context) -> click.Context:
        return self.make_context(
            ctx.info_name, list(ctx.meta[_ARGUMENTS_META_KEY]), ctx.parent, resilient_parsing=True
        )

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.set_help_language(ctx)
        usage = " ".join(self.collect_usage_pieces(ctx))
        usage = usage.replace("[OPTIONS]", _("[OPTIONS]")).replace("[COMMAND]", _("[COMMAND]"))
        formatter.write_usage(ctx.command_path, usage, prefix=_("Usage:") + " ")
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(description_of(self))
        with formatter.section(pgettext("of a command", "Options")):
            formatter.write_dl(self._option_rows(ctx))

    def _option_rows(self, ctx: click.Context) -> list[tuple[str, str]]:
        rows = []
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                names = record[0]
                rows.append(
                    (names, _("Show this help.") if "--help" in option.opts else description_of(option))
                )
        return rows


def description_of(item: click.Command | click.Option) -> str:
    return _(item.help) if item.help else ""
