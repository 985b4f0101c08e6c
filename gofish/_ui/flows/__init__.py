"""What follows from each request of a screen. Only these hold a game."""
