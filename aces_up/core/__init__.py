"""The game itself: standard library only, and no sentences for players."""
