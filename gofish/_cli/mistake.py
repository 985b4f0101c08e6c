"""How a command fails."""


class Mistake(Exception):
    """Something that the user can put right. It ends the command with one line and status 2."""
