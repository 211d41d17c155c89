"""The coach: it sees only a `PlayerView`, and says what is wise. `answers` is what can be asked of it."""
