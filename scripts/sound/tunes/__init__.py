"""One module for each tune, with the game's theme and the drum kit that they share."""
