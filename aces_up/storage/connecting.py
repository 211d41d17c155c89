"""Opens connections to SQLite, and tells damage from its other errors."""

import os
import sqlite3
from pathlib import Path
from urllib.parse import quote


def sqlite_uri(path: Path, query: str = "") -> str:
    # Slashes are escaped too, or SQLite would take the server of a Windows network path for a URI's host.
    return f"file:{quote(os.fsencode(path), safe='')}?{query}"


def connect(address: str, timeout: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    # Damaged text is let through here, and is refused when its game is loaded.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def file_size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return None


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, UnicodeDecodeError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
