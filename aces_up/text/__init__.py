"""`--text`: the front end that plays line by line, for a screen reader or a pipe."""
