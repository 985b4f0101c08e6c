"""Who sits at the table: names, levels and faces, and the six computer characters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from gofish._base.language import N_
from gofish._base.names import free_name


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


class Avatar(StrEnum):
    """Its value names its picture and its clips."""

    DIVER = auto()
    OTTER = auto()
    GULL = auto()
    SUBMARINE = auto()
    CAT = auto()
    MERMAID = auto()
    PIRATE = auto()
    DUCK = auto()
    CAPTAIN = auto()
    FROG = auto()
    # The cast's.
    AXOLOTL = auto()
    PUFFERFISH = auto()
    PARROT = auto()
    WALRUS = auto()
    FLAMINGO = auto()
    ANGLERFISH = auto()
    ROBOT = auto()  # for a player's own program


AVATARS = tuple(Avatar)[: tuple(Avatar).index(Avatar.AXOLOTL)]  # those that a person can have

# Translators: a playful name for a family that plays as one team. It stands where a player's name would.
TEAM = N_("Team Splash")
MOST_PEOPLE_ON_A_TEAM = len(AVATARS)  # each is called by a face of their own
GUEST = "Guest"  # a nameless guest's name as it is stored, in any language


@dataclass(frozen=True, slots=True)
class Seat:
    """One place at the table: a person, a computer or a team."""

    name: str
    level: Level | None = None  # None for a person
    avatar: Avatar = Avatar.DIVER
    helper: bool = False
    person: str = ""  # their id in the family; without one, the name says who it is
    guest: bool = False
    little: bool = False
    phone: bool = False  # they hold their cards on one
    bot: bool = False  # a player's own program of that name; its level is its stand-in's
    team: tuple["Seat", ...] = ()  # the people who share this seat, in the order that they ask

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_visitor(self) -> bool:
        """A guest with a name of their own, which came with a game from outside."""
        return self.guest and self.name.rstrip(" 0123456789") != GUEST


def free_avatar(taken: Iterable[Avatar]) -> Avatar:
    used = set(taken)
    return next((avatar for avatar in AVATARS if avatar not in used), AVATARS[0])


def distinct(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """No two with one name or one avatar.

    Of two that clash, one of the family wins, then a little one, and then the earlier.
    """
    table, done = list(seats), list[Seat]()
    for number in sorted(range(len(table)), key=lambda n: (not table[n].person, not table[n].little)):
        seat = table[number]
        if seat.avatar in (other.avatar for other in done):
            seat = replace(seat, avatar=free_avatar(other.avatar for other in table))
        table[number] = replace(seat, name=free_name(seat.name, (other.name for other in done)))
        done.append(table[number])
    return tuple(table)


def teamed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """All the people in one seat, with the little ones first to ask. One person is no team."""
    people = sorted((seat for seat in seats if seat.is_person), key=lambda seat: not seat.little)
    if len(people) < 2:
        return seats
    return Seat(TEAM, None, people[0].avatar, team=tuple(people)), *(seat for seat in seats if seat.level)


def unteamed(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(each for seat in seats for each in seat.team or [seat])


# From the gentlest up. Each has one name, one level and a face of its own.
CAST = (
    # Translators: the characters keep their names, unless one is rude or needs another alphabet.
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
