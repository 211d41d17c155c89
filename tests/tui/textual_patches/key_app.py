"""A small app with every patch, which lists the input that reaches it."""

import sys
import time

from textual.widgets import Static

from aces_up.tui.textual_patches.app import PatchedApp
from aces_up.tui.textual_patches.keys import key_of


class KeyApp(PatchedApp):
    CSS = "Static { color: #d01020; background: #10502a; }"
    BINDINGS = (("ctrl+c", "quit"), ("y", "note('yes')"))

    def compose(self):
        self.seen = []
        yield Static(markup=False)

    def on_mount(self):
        self.action_note(f"{self.colours} ♣")
        self.accept_input()

    def on_resize(self, event):
        self.call_later(self.action_note, "{}x{}".format(*event.size))

    def on_key(self, event):
        self.action_note(f"<{key_of(event)}>")

    def on_paste(self, event):
        self.action_note(f"pasted:{len(event.text)}")

    def exit(self, *args, **kwargs):
        if "--noisy-exit" in sys.argv:  # more writes than Textual's queue holds
            for _ in range(100):
                self.bell()
                time.sleep(0.001)
        super().exit(*args, **kwargs)

    def action_note(self, words):
        self.seen.append(words)
        self.query_one(Static).update(" ".join(self.seen))


if __name__ == "__main__":
    app = KeyApp(ascii_only="--ascii" in sys.argv)
    app.run()
    if app.crash:
        raise app.crash
    sys.exit(app.return_code)
