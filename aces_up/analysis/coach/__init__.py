"""The coach, which sees only a `PlayerView`. `answers` lists what it can be asked."""
