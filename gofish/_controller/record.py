"""Keeps the people in step with the stored games. This is also how an older folder gets its people."""

from dataclasses import replace

from gofish._base.jobs import Job
from gofish._family.people import welcomed
from gofish._family.settings import Settings
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._rules.summary import Summary
from gofish._storage.stores import Stores


def seated(stores: Stores, lineup: Lineup) -> tuple[Seat, ...]:
    """A table's seats, with everybody at it known. Here a bare name means whoever is called that now."""
    family = stores.people.now
    seats = tuple(
        replace(seat, person=person.id)
        if seat.is_person and not (seat.person or seat.guest) and (person := family.called(seat.name))
        else seat
        for seat in lineup.seats
    )
    if any(seat.is_person and not seat.guest and not family.entry_for(seat) for seat in seats):
        settings = stores.settings.now
        stores.people.update(lambda family: welcomed(family, settings, [lineup._replace(seats=seats)]))
    return stores.people.now.up_to_date(seats)


def read_history(stores: Stores) -> Job[list[Summary]]:
    """Every stored game, after making a person of every name in them or at the last table."""
    games, settings = (yield from stores.games.read()), stores.settings.now
    yield
    # Games at one table share one lineup, so a long history has few.
    tables = list({id(game.lineup): game.lineup for game in reversed(games)}.values())[::-1]
    if settings.seats != Settings().seats or games:
        tables.append(Lineup(settings.game, settings.rules, settings.seats))
    stores.people.update(lambda family: welcomed(family, settings, tables)._replace(has_read_history=True))
    return games
