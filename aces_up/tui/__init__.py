"""The Textual app. Only `aces-up play` imports it."""
