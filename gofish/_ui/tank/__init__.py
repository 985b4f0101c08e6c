"""The aquarium as a toy: its life, its creatures' tricks, and its shelf."""
