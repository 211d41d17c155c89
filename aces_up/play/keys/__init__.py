"""The table of commands, the keys that are bound to them, and keyboard layouts."""
