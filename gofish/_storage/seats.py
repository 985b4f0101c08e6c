"""Seats, as saved games and the settings both store them."""

from typing import Any

from gofish._base.language import _, quoted
from gofish._base.names import clean_name
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import (
    AVATARS,
    CAST,
    MOST_PEOPLE_ON_A_TEAM,
    TEAM,
    Avatar,
    Level,
    Seat,
    distinct,
    free_avatar,
)
from gofish._storage.reading import BadFile, keyword

PLAYERS: dict[str, Level | None] = {"human": None, **{level.value: level for level in Level}}


def seat_as_json(seat: Seat) -> dict[str, Any]:
    usual = {
        "name": seat.name,
        "player": seat.level.value if seat.level else "human",
        "avatar": seat.avatar,
        "helper": seat.helper,
    }
    more = {
        "person": seat.person,
        "guest": seat.guest,
        "little": seat.little,
        "phone": seat.phone,
        "bot": seat.bot,
        "team": list(map(seat_as_json, seat.team)),
    }
    return usual | {key: value for key, value in more.items() if value}


def parse_seats(
    found: object, faults: list[str] | None = None, counts: range = SEAT_COUNTS
) -> tuple[Seat, ...]:
    """Given `faults`, a bad part of a seat is noted there and takes a default. Otherwise it is refused."""
    if not isinstance(found, list) or len(found) not in counts:
        raise BadFile(_('"seats" must list 2 to {most} seats').format(most=counts[-1]))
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


def with_team(seats: tuple[Seat, ...], stored: list[Any]) -> tuple[Seat, ...]:
    """A saved game's seats, with the members of any team."""
    teams = {number: seat["team"] for number, seat in enumerate(stored) if seat.get("team")}
    if not teams:
        return seats
    number, members = teams.popitem()
    is_alone = not teams and [n for n, seat in enumerate(seats) if seat.is_person] == [number]
    if is_alone and isinstance(members, list) and 2 <= len(members) <= MOST_PEOPLE_ON_A_TEAM:
        team = parse_seats(members, counts=range(2, MOST_PEOPLE_ON_A_TEAM + 1))
        if all(member.is_person for member in team):
            return (*seats[:number], Seat(TEAM, None, team[0].avatar, team=team), *seats[number + 1 :])
    fault = _('a "team" must list 2 to {most} people, and the other seats must be computers')
    raise BadFile(fault.format(most=MOST_PEOPLE_ON_A_TEAM))
