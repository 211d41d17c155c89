"""Updates a language's catalogue from the source, and compiles it: `python -m tests.support.catalogue fi`."""

import ast
import sys

import polib

from aces_up.messages.locale import FOLDER

_TEXTS = {
    "_": ("msgid",),
    "msg": ("msgid",),
    "pgettext": ("msgctxt", "msgid"),
    "ngettext": ("msgid", "msgid_plural"),
}


def source_messages():
    """An untranslated entry for each message in the source. Unlike xgettext, this sees into f-strings."""
    entries = {}
    for path in sorted(FOLDER.parents[1].rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(node, ast.Call)
                and not _is_marked_elsewhere(node)
                and (names := _TEXTS.get(getattr(node.func, "id", None)))
            ):
                entry = polib.POEntry(**dict(zip(names, map(ast.literal_eval, node.args), strict=False)))
                entry.msgstr_plural = {0: "", 1: ""} if entry.msgid_plural else {}
                entries[entry.msgctxt, entry.msgid] = entry
    return list(entries.values())


def _is_marked_elsewhere(call):
    """The commands' words are marked with `msg`, and translated as in `_(command.description)`."""
    return bool(call.args) and getattr(call.args[0], "attr", None) in ("label", "description", "help")


def update(code):
    path = FOLDER / f"{code}.po"
    catalogue = polib.pofile(str(path), wrapwidth=108) if path.exists() else polib.POFile(wrapwidth=108)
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
    print(f"{path.name}: {len(catalogue.untranslated_entries())} messages to translate")


if __name__ == "__main__":
    update(sys.argv[1])
