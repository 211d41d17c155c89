"""What opens over the table. A dialog closes with an event, if the player chose something."""
