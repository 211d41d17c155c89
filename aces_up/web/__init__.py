"""`aces-up serve`: runs the full-screen game in a child process, and shows it to its player in a browser."""
