"""Updates a language's catalogue from the source, and compiles it."""

import ast
from pathlib import Path

import polib

import aces_up
from aces_up.messages.locale import FOLDER

_LINE_WIDTH = 108
# The functions that mark a message, and the fields of an entry that their arguments fill.
_FIELDS_BY_FUNCTION = {
    "_": ("msgid",),
    "msg": ("msgid",),
    "pgettext": ("msgctxt", "msgid"),
    "ngettext": ("msgid", "msgid_plural"),
}


def source_messages() -> list[polib.POEntry]:
    """An untranslated entry for each message in the source. Unlike xgettext, this sees into f-strings."""
    entries = {}
    for path in sorted(Path(aces_up.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(node, ast.Call)
                and not _is_marked_elsewhere(node)
                and (names := _FIELDS_BY_FUNCTION.get(getattr(node.func, "id", "")))
            ):
                entry = polib.POEntry(**dict(zip(names, map(ast.literal_eval, node.args), strict=False)))
                entry.msgstr_plural = {0: "", 1: ""} if entry.msgid_plural else {}
                entries[entry.msgctxt, entry.msgid] = entry
    return list(entries.values())


def _is_marked_elsewhere(call: ast.Call) -> bool:
    """The commands' words are marked with `msg`, and translated as in `_(command.description)`."""
    return bool(call.args) and getattr(call.args[0], "attr", None) in ("label", "description", "help")


def update(code: str) -> int:
    """Rewrites the language's `.po` and `.mo` files, and returns how many messages have no translation."""
    path = FOLDER / f"{code}.po"
    catalogue = polib.pofile(str(path) if path.exists() else "", wrapwidth=_LINE_WIDTH)
    catalogue.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
        "X-Language-Name": code,
    } | catalogue.metadata
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in catalogue}
    catalogue[:] = [known.get((new.msgctxt, new.msgid, new.msgid_plural), new) for new in source_messages()]
    catalogue.save(str(path), newline="\n")
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
    return len(catalogue.untranslated_entries())
