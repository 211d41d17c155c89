"""`update`, the only way from one table state to the next, and its helpers. All of it is pure."""
