"""What mends Textual. `app.py` gathers the mends; each names its upstream issue, where one is known."""
