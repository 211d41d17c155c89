"""The app's only screen. Games, puzzles, lessons and replays are all shown on it."""
