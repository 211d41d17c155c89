"""What `--host` builds and prints. Nothing here opens a socket: the system's answers are made up."""

import errno

import ifaddr
import pytest
import segno
from click.testing import CliRunner

from aces_up.cli.group import aces_up
from aces_up.web import addresses


@pytest.fixture
def own_addresses(monkeypatch):
    def have(*own):
        adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(one, 24, "net")]) for one in own]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return have


@pytest.mark.parametrize(
    ("flags", "host"),
    [
        ([], "127.0.0.1"),
        (["--host", ""], "127.0.0.1"),
        (["--host"], "0.0.0.0"),
        (["--host", "192.0.2.7"], "192.0.2.7"),
    ],
)
def test_only_host_opens_the_server_to_others(monkeypatch, flags, host):
    asked = []

    def refuse(address, **options):
        asked.append(address)
        raise OSError(errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(addresses.socket, "create_server", refuse)
    ran = CliRunner().invoke(aces_up, ["serve", *flags])
    assert (asked, ran.exit_code) == ([(host, 8048)], 2)
    assert f"{host} is not an address of this computer" in ran.output


def test_on_loopback_there_is_only_the_link():
    assert addresses.announcement("127.0.0.1", 8048, "key")[1:] == ["http://127.0.0.1:8048/key/"]


def test_for_a_phone_the_link_has_the_likeliest_address_a_qr_code_and_a_warning(own_addresses):
    own_addresses("127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20")
    lines = addresses.announcement("0.0.0.0", 8048, "key")
    assert lines[1] == "http://192.168.1.20:8048/key/"
    assert lines[-1].endswith("this computer: 172.17.0.1")
    assert "The link is the key" in lines[-3]
    assert "not encrypted" in lines[-2]
    drawn = [line for line in lines if "█" in line or "▀" in line]
    dark = [[mark not in light for mark in line] for line in drawn for light in ("█▀", "█▄")]
    modules = [list(map(bool, row)) for row in segno.make_qr(lines[1]).matrix_iter(border=2)]
    assert dark[: len(modules)] == modules


def test_a_named_address_is_the_one_in_the_link(own_addresses):
    own_addresses("192.168.1.20")
    assert addresses.announcement("192.0.2.7", 80, "key")[1] == "http://192.0.2.7:80/key/"
    assert addresses.announcement("2001:db8::7", 80, "key")[1] == "http://[2001:db8::7]:80/key/"


def test_a_computer_on_no_network_says_so(own_addresses):
    own_addresses("127.0.0.1")
    _invitation, link, note = addresses.announcement("0.0.0.0", 8048, "key")
    assert (link, "on no network" in note) == ("http://127.0.0.1:8048/key/", True)
