"""What `aces-up serve` prints, and the words of its page."""

from collections.abc import Sequence

from aces_up.messages.locale import _, pgettext


def invitation(link: str) -> list[str]:
    return [_("Play in a browser at this link. Ctrl+C here stops the game."), link]


def network_warning(other_addresses: Sequence[str]) -> list[str]:
    lines = [
        _("Scan the code with a phone on the same network."),
        _("The link is the key: whoever has it can play, and read your history."),
        _("It is not encrypted, so use it only on a network that you trust."),
    ]
    if other_addresses:
        text = _("If the phone cannot open it, give --host another address of this computer: {addresses}")
        lines.append(text.format(addresses=", ".join(other_addresses)))
    return lines


def no_network() -> str:
    return _("This computer is on no network, so a phone cannot reach it.")


def wrong_link() -> str:
    return _("This link does not open the game. Use the one that `aces-up serve` printed last.")


def page_words() -> dict[str, str]:
    return {
        "language": pgettext("the code of this language", "en"),
        "moved": _("The game has moved to a newer tab, or to another device."),
        "ended": _("The game is closed."),
        "stopped": _("The server has stopped. To play again, run `aces-up serve`.").replace("`", ""),
        "dropped": _("The connection is lost. The game comes back here when the server answers."),
        "wrong_link": wrong_link().replace("`", ""),
        "play": _("Play here"),
        "copy": _("Copy"),
        "copied": _("Copied"),
        "close": _("Close"),
    }
