"""What mends Textual. Each mend names the upstream change that would retire it."""
