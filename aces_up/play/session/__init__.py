"""All of the game's I/O: finding what was asked for, saving, and asking the coach."""
