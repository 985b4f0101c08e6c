"""Seats, as saved games and the settings both store them."""

from typing import Any

from gofish._base.language import _, quoted
from gofish._base.names import clean_name
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import AVATARS, CAST, Avatar, Level, Seat, distinct, free_avatar
from gofish._storage.reading import BadFile, keyword

PLAYERS: dict[str, Level | None] = {"human": None, **{level.value: level for level in Level}}


def player_key(level: Level | None) -> str:
    return level.value if level else "human"


def seat_as_json(seat: Seat) -> dict[str, Any]:
    usual = {
        "name": seat.name,
        "player": player_key(seat.level),
        "avatar": seat.avatar,
        "helper": seat.helper,
    }
    more = {
        "person": seat.person,
        "guest": seat.guest,
        "little": seat.little,
        "phone": seat.phone,
        "bot": seat.bot,
    }
    return usual | {key: value for key, value in more.items() if value}


def parse_seats(found: object, faults: list[str] | None = None) -> tuple[Seat, ...]:
    """Given `faults`, a bad part of a seat is noted there and takes a default. Otherwise it is refused."""
    if not isinstance(found, list) or len(found) not in SEAT_COUNTS:
        raise BadFile(_('"seats" must list 2 to 5 seats'))
    seats: list[Seat] = []
    for number, stored in enumerate(found):
        problems: list[str] = []
        seats.append(_seat(stored if isinstance(stored, dict) else {}, number, seats, problems))
        if faults is not None:
            faults += problems
        elif problems:
            raise BadFile(problems[0])
    return distinct(seats)


def _seat(stored: dict[str, Any], number: int, earlier: list[Seat], faults: list[str]) -> Seat:
    name, player, avatar = stored.get("name"), keyword(stored.get("player")), keyword(stored.get("avatar"))
    if not isinstance(name, str):
        faults.append(_('seat {seat} needs a "name" that is text').format(seat=number))
        name = ""
    if isinstance(player, str) and player in PLAYERS:
        level = PLAYERS[player]
    else:
        fault = _('seat {seat} has "player" {value}, not one of {choices}')
        faults.append(
            fault.format(seat=number, value=quoted(stored.get("player")), choices=", ".join(PLAYERS))
        )
        level = Level.MEDIUM if number else None
    is_a_bot = stored.get("bot") is True and level is not None
    has_its_own_face = (
        avatar == Avatar.ROBOT
        if is_a_bot
        else any((avatar, level) == (each.avatar, each.level) for each in CAST)
    )
    return Seat(
        # Not translated: a file must read the same in every language.
        clean_name(name) or f"Player {number + 1}",
        level,
        Avatar(str(avatar))
        if avatar in AVATARS or has_its_own_face
        else free_avatar(seat.avatar for seat in earlier),
        helper=stored.get("helper") is True,
        person=person
        if isinstance(person := stored.get("person"), str) and person.isprintable() and not level
        else "",
        guest=stored.get("guest") is True and not level,
        phone=stored.get("phone") is True and not level,
        bot=is_a_bot,
        little=stored.get("little") is True and not level,
    )
