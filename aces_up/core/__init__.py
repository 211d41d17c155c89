"""The rules and the state of the game. It uses only the standard library, and has no text for players."""
