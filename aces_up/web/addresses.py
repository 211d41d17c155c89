"""Where the server listens, and the link that leads there."""

import io
import socket
import sys
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr
import segno

from aces_up.messages import browser as words

LOOPBACK = "127.0.0.1"
# Home networks mostly use the first of these. The others are as often a container's or a VPN's.
_LIKELIEST_NETWORKS = ("192.168.", "10.", "172.")
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"  # On a light terminal the code would otherwise be a negative.


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")


def reachable_addresses(listening_on: str) -> list[str]:
    """The addresses at which a browser finds the server, with the likeliest first."""
    if not ip_address(listening_on).is_unspecified:
        return [listening_on]
    outward = [one for one in _own_addresses() if not _is_of_no_network(one)]
    outward.sort(key=lambda one: [not one.startswith(network) for network in _LIKELIEST_NETWORKS])
    return outward or [LOOPBACK]


def link_to(address: str, port: int, secret: str) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{port}/{secret}/"


def announcement(listening_on: str, port: int, secret: str) -> list[str]:
    """The lines to print. Where others can reach the server, they hold a QR code and a warning."""
    address, *others = reachable_addresses(listening_on)
    link = link_to(address, port, secret)
    if ip_address(listening_on).is_loopback:
        return words.invitation(link)
    if ip_address(address).is_loopback:
        return [*words.invitation(link), words.no_network()]
    return [*words.invitation(link), "", *_qr_code(link), "", *words.network_warning(others)]


def _own_addresses() -> Iterable[str]:
    """Asks the system for the IPv4 addresses of its network adapters, which sends nothing."""
    return (one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips if isinstance(one.ip, str))


def _is_of_no_network(address: str) -> bool:
    return ip_address(address).is_loopback or ip_address(address).is_link_local


def _qr_code(link: str) -> list[str]:
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    lines = drawn.getvalue().splitlines()
    return [_WHITE_ON_BLACK.format(line) for line in lines] if sys.stdout.isatty() else lines
