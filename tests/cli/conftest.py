import io
import json
import sys
from typing import NamedTuple

import pytest

from aces_up.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.objects
        return only


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(str(stdin).encode())))
        with pytest.raises(SystemExit) as end:
            main(command.split())
        return Ran(end.value.code, *capsys.readouterr())

    return run
