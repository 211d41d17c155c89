"""The table as one immutable state, the events that change it, and the session round it. No Textual."""
