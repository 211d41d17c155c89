import ast
from collections import defaultdict
from pathlib import Path

import aces_up


def test_no_two_classes_share_a_name():
    """A search for the name of a class then finds one definition."""
    package = Path(aces_up.__file__).parent
    places = defaultdict(list)
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path.relative_to(package)}:{node.lineno}")
    assert "TableState" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
