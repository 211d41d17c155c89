"""The table as one immutable state, the events that change it, and the session that does the I/O.

Nothing in this package imports Textual.
"""
