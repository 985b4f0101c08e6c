"""Who sits down next, and which game they will be dealt."""

from dataclasses import replace

from gofish._family.people import Person, new_person, welcomed
from gofish._family.settings import has_room, little_lineup, next_lineup, table_of
from gofish._rules import deals
from gofish._rules.kinds import LITTLE_ONES, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Seat, stands_for, unteamed
from gofish._rules.summary import Summary
from gofish._storage.stores import Stores


def seated(stores: Stores, lineup: Lineup) -> tuple[Seat, ...]:
    """The lineup's seats, each linked to a person in the family, who is added if new. Guests stay guests.

    A seat with a name but no person's id goes to whoever has that name now.
    """
    family, settings = stores.people.now, stores.settings.now

    def identified(_number: int, seat: Seat) -> Seat:
        person = None if seat.person or seat.guest else family.called(seat.name)
        return replace(seat, person=person.id) if person else seat

    table = lineup._replace(seats=lineup.with_people(identified))
    if any(not seat.guest and not family.entry_for(seat) for seat in table.everybody.values()):
        stores.people.update(lambda family: welcomed(family, settings, [table]))
    return stores.people.now.up_to_date(table.seats)


class Seating:
    """Chooses the next game's seats. A playable choice is saved at once, so going back loses nothing."""

    def __init__(self, stores: Stores) -> None:
        self._stores, self._home = stores, stores.household

    def begin(self) -> None:
        settings = self._home.settings
        self._seat(seated(self._stores, next_lineup(settings)._replace(seats=settings.seats)))

    def gather(self, last: Lineup | None) -> None:
        """Set the seats before phones join. After a game everybody stays; from the title, only computers."""
        if last:
            self._stores.settings.change(game=last.kind, together=last.team is not None)
            self._seat(unteamed(last.seats))
        else:
            computers = tuple(seat for seat in self._home.settings.seats if seat.level)
            self._home.seats, self._home.joiner = computers[: SEAT_COUNTS[-1] - 1], None

    def join(self, person: Person) -> bool:
        """At a full table the last computer gives up its chair."""
        own = replace(person.seat, phone=True)
        seats = [own if seat.person == person.id else seat for seat in self._home.seats]
        seats += [own] * (own not in seats)
        computers = [seat for seat in seats if seat.level]
        if not has_room(tuple(seats), self._home.settings) and computers:
            seats.remove(computers[-1])
        if fits := has_room(tuple(seats), self._home.settings):
            self._stores.people.update(lambda family: family.added(person))
            self._seat(tuple(seats))
        return fits

    def sit(self, seat: Seat) -> bool:
        if fits := has_room(seats := (*self._home.seats, seat), self._home.settings):
            self._seat(seats)
        return fits

    def choose_game(self, kind: GameKind, best_of: int) -> None:
        self._home.joiner = None
        self._stores.settings.change(game=kind, best_of=best_of)
        self._make_a_game_of_it()

    def choose_deck(self, key: str) -> None:
        self._home.deck_given = None
        self._stores.settings.change_style(self._home.settings.game, deck=key)

    def play_together(self, is_on: bool) -> None:
        """Switch team play on or off.

        A team needs a computer to play against. Without a team, the last to sit down leave until all fit.
        """
        seats = self._home.seats
        was_for_two = len(table_of(seats, self._home.settings)) == 2
        if is_on and not any(seat.level for seat in seats):
            seats = (*seats, CAST[0])
        self._stores.settings.change(together=is_on)
        while not has_room(seats, self._home.settings):
            seats = seats[:-1]
        self._seat(seats)
        if not was_for_two:
            self._make_a_game_of_it()

    def stand_up(self, number: int) -> None:
        leaving = [seat.name for seat in self._home.seats[number : number + 1] if seat.guest]
        self._home.guests = {name: help for name, help in self._home.guests.items() if name not in leaving}
        self._seat(self._home.seats[:number] + self._home.seats[number + 1 :])

    def move(self, number: int, to_a_phone: bool) -> None:
        seats = enumerate(self._home.seats)
        self._seat(tuple(replace(seat, phone=to_a_phone) if n == number else seat for n, seat in seats))

    def challenge(self, last: Lineup, character: Seat) -> None:
        computers = [number for number, seat in enumerate(last.seats) if seat.level]
        strongest = max(computers, key=lambda number: CAST.index(stands_for(last.seats[number]) or CAST[0]))
        seats = tuple(character if number == strongest else seat for number, seat in enumerate(last.seats))
        self._stores.settings.change(
            game=last.kind, seats=unteamed(seats), together=last.team is not None, first_seat=0
        )

    def deal(self) -> SavedGame:
        return deals.new_deal(next_lineup(self._home.settings), self._home.settings.first_seat)

    def pass_the_first_turn(self, dealt: SavedGame) -> None:
        """The first turn moves on only when the same people play again. A one-off game leaves it alone."""
        shown = self._home.family.shown
        if shown(next_lineup(self._home.settings)).names == shown(dealt.lineup).names:
            self._stores.settings.change(first_seat=(dealt.dealer + 2) % len(dealt.seats))

    def little_ones(self, child: Seat | None) -> Summary | SavedGame:
        """The child's unfinished game, or else a new deal."""
        unfinished = self._stores.games.unfinished()
        child, family = child or self._new_child(unfinished).seat, self._home.family
        for game in unfinished:
            if game.lineup.kind is LITTLE_ONES and child.person in family.shown(game.lineup).company:
                return game
        settings = replace(self._home.settings, seats=family.up_to_date(self._home.settings.seats))
        lineup = little_lineup(settings, child)
        return deals.new_deal(lineup, settings.first_seat if lineup == next_lineup(settings) else 0)

    def _new_child(self, unfinished: list[Summary]) -> Person:
        """A child may tap "new" many times, so a nameless child who has not yet played is used again."""
        family = self._home.family
        begun = (game for game in unfinished if any(game.results[seat].asks for seat in game.lineup.people))
        playing = {who for game in begun for who in family.shown(game.lineup).company}
        spare = (person for person in family.people if person.little and person.unnamed)
        child = next((person for person in spare if person.id not in playing), None)
        newcomer = child or new_person(family, self._home.settings, little=True)
        self._stores.people.update(lambda family: family.added(newcomer))
        return newcomer

    def _make_a_game_of_it(self) -> None:
        """If the game is unfair with two seats, add the easiest free character as a third."""
        seats, settings = self._home.seats, self._home.settings
        if len(table_of(seats, settings)) == 2 and next_lineup(settings).is_one_sided:
            joiner = next(each for each in CAST if each.avatar not in (seat.avatar for seat in seats))
            self._seat((*seats, joiner))
            self._home.joiner = joiner

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        settings = self._home.settings
        self._home.seats, self._home.joiner = self._home.family.up_to_date(seats), None
        if len(table_of(seats, settings)) in SEAT_COUNTS:
            first = settings.first_seat if len(seats) == len(settings.seats) else 0
            self._stores.settings.change(seats=self._home.seats, first_seat=first)
