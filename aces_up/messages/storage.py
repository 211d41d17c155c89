"""What is wrong with stored data, in one line."""

from collections.abc import Sequence

from aces_up.messages.locale import _, ngettext
from aces_up.messages.plain import printable, quoted
from aces_up.model import storage_errors as errors


def not_saved(lines: Sequence[str]) -> str:
    """What to print at exit. The heading is a comment, so that all of it can be pasted into a file."""
    heading = _("What you played could not be saved. To keep it, copy this into a file for `aces-up import`.")
    return "\n".join([f"# {heading}", *lines])


def import_stopped(error: errors.NotSaving) -> str:
    return _("The import stopped: {cause}. Running it again adds what is missing.").format(cause=error.cause)


def import_report(
    imported: int, updated: int, parted: int, skipped: int, bad: int, puzzles: int
) -> list[str]:
    known = skipped - bad
    diverged_text = ngettext(
        "{count} game was played differently on the two computers. Both copies are kept, and it counts once.",
        "{count} games were played differently on the two computers. Both copies are kept, "
        "and each counts once.",
        parted,
    )
    others = [
        (updated, ngettext("{count} game brought up to date.", "{count} games brought up to date.", updated)),
        (parted, diverged_text),
        (
            puzzles,
            ngettext("{count} try at a puzzle imported.", "{count} tries at puzzles imported.", puzzles),
        ),
        (
            known,
            ngettext("{count} game was already up to date.", "{count} games were already up to date.", known),
        ),
        (bad, ngettext("{count} bad entry is left out.", "{count} bad entries are left out.", bad)),
    ]
    games = ngettext("{count} game imported.", "{count} games imported.", imported).format(count=imported)
    return [games, *(text.format(count=count) for count, text in others if count)]


def storage_error(problem: errors.StorageError) -> str:
    match problem:
        case errors.NotSaving(cause):
            return _("Not saving: {cause}. You can play on.").format(cause=printable(cause))
        case errors.NoLocks():
            return _("Not saving: this drive cannot lock files. Set ACES_UP_HOME to a local folder.")
        case errors.Unreadable(path, cause):
            return _("{file} cannot be read: {cause}.").format(file=path.name, cause=printable(cause))
        case errors.NewerData(path):
            return _("{file} is from a newer version of Aces Up, and is left untouched.").format(
                file=path.name
            )
        case errors.SetAside(path):
            return _("The saved games were damaged, and are set aside as {file}.").format(file=path.name)
        case errors.DamagedGame():
            return _("A saved game is damaged and cannot be opened. It is kept as it is.")
        case errors.BadValue(key):
            return _("{key} is missing or has a bad value").format(key=quoted(key))
        case errors.NewerExport():
            return _("this game is from a newer version of Aces Up")
        case errors.OpenElsewhere():
            return _("That game is open in another window.")
        case errors.PlayedElsewhere():
            return _("This game was continued elsewhere, and has been brought up to date here.")
        case errors.BadSetting(key, value, allowed):
            message = _("Settings: {key} cannot be {value}, so the default is used.")
            choices = f" ({', '.join(allowed)})" if allowed else ""
            return message.format(key=printable(key, 30), value=quoted(value)) + choices
        case errors.BadLine(number, text):
            message = _(
                "Settings: line {line}, {text}, is ignored. "
                'Write settings like theme = "dark" or clock = false.'
            )
            return message.format(line=number, text=quoted(text))
        case errors.RepeatedSetting(key):
            return _("Settings: {key} is given twice, so the first is used.").format(key=printable(key, 30))
        case errors.KeyTaken(key, other):
            message = _("Settings: {key} cannot have the same key as {other}, so the default is used.")
            return message.format(key=key, other=other)
        case errors.UnknownSetting(key):
            return _("Settings: unknown key {key}.").format(key=quoted(key))
        case errors.SettingsNotSaved(cause):
            return _("The settings are not saved: {cause}.").format(cause=printable(cause))
    raise AssertionError(problem)
