"""The paths of the database and the settings file."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path


def database_path() -> Path:
    return _config_or_data_folder(config=False) / "games.sqlite3"


def settings_path() -> Path:
    return _config_or_data_folder(config=True) / "settings.toml"


def _config_or_data_folder(config: bool) -> Path:
    if home := os.environ.get("ACES_UP_HOME"):
        return Path(home).expanduser().absolute()
    return (user_config_path if config else user_data_path)("aces-up", appauthor=False)
