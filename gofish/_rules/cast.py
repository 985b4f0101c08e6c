"""The six computer characters, from the gentlest up. Each has one name, one level and a face of its own."""

from gofish._rules.seats import Avatar, Level, Seat

CAST = (
    Seat("Pip", Level.EASY, Avatar.AXOLOTL),
    Seat("Bobo", Level.EASY, Avatar.PUFFERFISH),
    Seat("Mango", Level.MEDIUM, Avatar.PARROT),
    Seat("Otto", Level.HARD, Avatar.WALRUS),
    Seat("Flora", Level.HARD, Avatar.FLAMINGO),
    Seat("Luna", Level.EXPERT, Avatar.ANGLERFISH),
)
CHARACTERS = {character.avatar: character for character in CAST}


def stands_for(computer: Seat) -> Seat | None:
    """Its character. A computer from before the cast counts as the first of its level."""
    same_level = (character for character in CAST if character.level is computer.level)
    return None if computer.bot else CHARACTERS.get(computer.avatar) or next(same_level, None)


def bot_seat(name: str) -> Seat:
    return Seat(name, Level.MEDIUM, Avatar.ROBOT, bot=True)
