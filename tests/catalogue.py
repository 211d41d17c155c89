"""Starts or updates a language's catalogue from the source: `python -m tests.catalogue fi`."""

import sys

import polib
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

from aces_up.locale import FOLDER


def source_messages():
    """An untranslated entry for each message in the source."""
    entries = {}
    for _file, _line, message, _comments, context in extract_from_dir(FOLDER.parent):
        singular, plural = message if isinstance(message, tuple) else (message, "")
        forms = {0: "", 1: ""} if plural else {}
        entries[context, singular] = polib.POEntry(
            msgctxt=context, msgid=singular, msgid_plural=plural, msgstr_plural=forms
        )
    return list(entries.values())


def update(code):
    path = FOLDER / f"{code}.po"
    catalogue = polib.pofile(str(path), wrapwidth=108) if path.exists() else polib.POFile(wrapwidth=108)
    catalogue.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": get_plural(code).plural_forms,
        "X-Language-Name": code,
    } | catalogue.metadata
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in catalogue}
    catalogue[:] = [known.get((new.msgctxt, new.msgid, new.msgid_plural), new) for new in source_messages()]
    catalogue.save(str(path), newline="\n")
    print(f"{path.name}: {len(catalogue.untranslated_entries())} messages to translate")


if __name__ == "__main__":
    update(sys.argv[1])
