"""A minimal Textual app. The game's speed and memory are measured against it."""

from textual.app import App
from textual.widgets import Static


class BareApp(App):
    keys = 0

    def compose(self):
        yield Static("Score 0/48")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Score 0/48 {self.keys}")


if __name__ == "__main__":
    BareApp().run()
