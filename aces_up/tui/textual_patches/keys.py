"""Converts Textual's key events to the key names that `play/keys/key_names.py` uses."""

from textual import events

from aces_up.play.keys.key_names import key_named


def key_of(event: events.Key) -> str | None:
    """The name of the event's key, or None for a key that cannot be bound."""
    has_no_modifier = "+" not in event.key  # Textual spells the key + as `plus`.
    if has_no_modifier and event.character and event.is_printable and not event.character.isspace():
        return key_named(event.character)
    return key_named(event.key)
