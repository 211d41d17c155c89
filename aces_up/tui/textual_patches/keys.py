"""Textual's key events in the spelling of `play/keys.py`."""

from textual import events

from aces_up.play.keys import key_named


def key_of(event: events.Key) -> str | None:
    """None for a key that cannot be bound."""
    is_plain = "+" not in event.key  # Textual spells the key + as `plus`.
    if is_plain and event.character and event.is_printable and not event.character.isspace():
        return key_named(event.character)
    return key_named(event.key)
