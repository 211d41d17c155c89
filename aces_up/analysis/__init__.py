"""The solver, which sees the stock, and the coach, which does not."""
