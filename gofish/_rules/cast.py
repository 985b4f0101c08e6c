"""The six computer characters, from the gentlest up. Each has one name, one level and a face of its own."""

from gofish._language import N_
from gofish._rules.seats import Avatar, Level, Seat

CAST = (
    # Translators: the characters keep their names. Change one only to write it in another alphabet.
    Seat(N_("Pip"), Level.EASY, Avatar.AXOLOTL),
    Seat(N_("Bobo"), Level.EASY, Avatar.PUFFERFISH),
    Seat(N_("Mango"), Level.MEDIUM, Avatar.PARROT),
    Seat(N_("Otto"), Level.HARD, Avatar.WALRUS),
    Seat(N_("Flora"), Level.HARD, Avatar.FLAMINGO),
    Seat(N_("Luna"), Level.EXPERT, Avatar.ANGLERFISH),
)
CHARACTERS = {character.avatar: character for character in CAST}


def stands_for(computer: Seat) -> Seat | None:
    """Its character. A computer from before the cast counts as the first of its level."""
    same_level = (character for character in CAST if character.level is computer.level)
    return None if computer.bot else CHARACTERS.get(computer.avatar) or next(same_level, None)


def bot_seat(name: str) -> Seat:
    return Seat(name, Level.MEDIUM, Avatar.ROBOT, bot=True)
