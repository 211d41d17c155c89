"""Only a released command is left here. Firing Squad shares the other folders with the classic game."""
