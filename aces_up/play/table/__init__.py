"""The values of the table: its state, the events, effects and requests, and the interface of a mode."""
