"""Who sits down next, and which game they will be dealt."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gofish._family.people import Person, new_person, welcomed
from gofish._family.settings import Settings, has_room, kinds_for, little_lineup, next_lineup, table_of
from gofish._rules import deals, voyage
from gofish._rules.kinds import FAMILY, LITTLE_ONES, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Seat, unteamed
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
        self._before: Settings | None = None  # the settings before these seats were chosen
        self._usual_game: GameKind | None = None  # while Little ones stands in for it
        self._deck: str | None = None  # chosen for this table, whatever the kind of game

    def begin(self) -> None:
        self._before = settings = self._home.settings
        self._home.seats = settings.seats
        self._seat(seated(self._stores, next_lineup(settings)._replace(seats=settings.seats)))

    def gather(self, last: Lineup | None = None, staying: tuple[Seat, ...] = ()) -> None:
        """Set the seats before phones join: those who stay from the last game, or else only computers."""
        self._before, self._usual_game = self._home.settings, None
        if last:
            chosen = last.best_of if last.best_of != last.kind.best_of else self._home.settings.best_of
            best_of = chosen if chosen in (0, last.best_of) else 0
            self._stores.settings.change(game=last.kind, together=last.team is not None, best_of=best_of)
            self._home.seats = unteamed(last.seats)
            self._seat(staying)
        else:
            computers = tuple(seat for seat in self._home.settings.seats if seat.level)
            self._home.seats = self._home.settings.seats
            self._offer_a_fair_game(computers := computers[: SEAT_COUNTS[-1] - 1])
            self._home.seats = computers

    def fill_the_table(self) -> None:
        """Somebody who is left alone gets a computer to play against."""
        if len(table_of(self._home.seats, self._home.settings)) == 1:
            self._seat((*self._home.seats, next(each for each in CAST if each not in self._home.seats)))

    def join(self, person: Person, wins_of: Callable[[list[Seat]], Sequence[int]]) -> bool:
        """At a full table a computer gives up its chair: the last of those that have won least."""
        own = replace(person.seat, phone=True)
        seats = [own if seat.person == person.id else seat for seat in self._home.seats]
        seats += [own] * (own not in seats)
        computers = [seat for seat in seats if seat.level]
        if not has_room(tuple(seats), self._home.settings) and computers:
            wins = dict(zip(computers, wins_of(computers), strict=True))
            seats.remove(min(reversed(computers), key=wins.__getitem__))
        if fits := has_room(tuple(seats), self._home.settings):
            self._stores.people.update(lambda family: family.added(person))
            self._suit_a_lone_child(seats)
            self._seat(tuple(seats))
        return fits

    def sit(self, seat: Seat) -> bool:
        people = [each for each in self._home.seats if each.is_person]
        if seat.is_person and people and all(each.phone for each in people):
            seat = replace(seat, phone=True)
        if fits := has_room(seats := (*self._home.seats, seat), self._home.settings):
            self._seat(seats)
        return fits

    def choose_game(self, kind: GameKind, best_of: int | None) -> None:
        if kind in kinds_for(self._home.seats, settings := self._home.settings):
            usual = settings.usual_game if settings.game is FAMILY else settings.game
            length = settings.best_of if best_of is None else best_of
            self._stores.settings.change(game=kind, best_of=length, usual_game=usual)
            self._usual_game = self._usual_game if kind is settings.game else None
            self._keep_the_deck()

    def choose_deck(self, key: str) -> None:
        self._home.deck_given, self._deck = None, key
        self._keep_the_deck()

    def play_together(self, is_on: bool) -> None:
        """Switch team play on or off.

        A team needs a computer to play against. Without a team, the computers leave until all fit, and
        then the last people to sit down.
        """
        seats = self._home.seats
        if is_on and not any(seat.level for seat in seats):
            seats = (*seats, CAST[0])
        was_offered = FAMILY in kinds_for(self._home.seats, self._home.settings)
        self._stores.settings.change(together=is_on)
        while not has_room(seats, self._home.settings):
            leaving = next((seat for seat in reversed(seats) if seat.level), seats[-1])
            seats = tuple(seat for seat in seats if seat is not leaving)
        self._seat(seats, was_offered)

    def stand_up(self, number: int) -> None:
        leaving = [seat.name for seat in self._home.seats[number : number + 1] if seat.guest]
        self._home.guests = {name: help for name, help in self._home.guests.items() if name not in leaving}
        self._seat(self._home.seats[:number] + self._home.seats[number + 1 :])

    def use_phones(self, is_on: bool) -> None:
        self._seat(tuple(replace(seat, phone=is_on and seat.is_person) for seat in self._home.seats))

    def sail(self, star: str, crew: tuple[Seat, ...]) -> Summary | SavedGame:
        """The crew's unfinished game for that star, or else a new deal."""
        lineup = voyage.lineup_for(voyage.STAR_OF[star], self._home.family.up_to_date(crew))
        for game in self._stores.games.unfinished():
            if game.lineup.star == star and self._home.family.shown(game.lineup).company == lineup.company:
                return game
        return deals.new_deal(lineup)

    def deal(self, first_seat: int | None = None) -> SavedGame:
        settings = self._home.settings
        fresh = deals.new_deal(
            next_lineup(settings), settings.first_seat if first_seat is None else first_seat
        )
        self.put_little_ones_aside()
        return fresh

    def put_little_ones_aside(self) -> None:
        """Little ones keeps the table that was chosen for it, and Play gets its own table back."""
        settings, self._deck = self._home.settings, None
        if settings.game is not LITTLE_ONES:
            return
        own = self._before if self._before and self._before.game is not LITTLE_ONES else Settings()
        table = {name: getattr(own, name) for name in ("game", "together", "first_seat", "best_of")}
        seats = self._home.family.up_to_date(own.seats)
        self._stores.settings.change(**table, seats=seats, little_seats=next_lineup(settings).seats)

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
        self.put_little_ones_aside()
        seats = family.up_to_date(self._home.settings.little_seats)
        is_whole = all(family.who(seat) or seat.guest or seat.level for seat in unteamed(seats))
        return deals.new_deal(
            little_lineup(replace(self._home.settings, little_seats=seats * is_whole), child)
        )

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

    def _seat(self, seats: tuple[Seat, ...], was_offered: bool | None = None) -> None:
        seats = self._home.family.up_to_date(seats)
        self._offer_a_fair_game(seats, was_offered)
        self._home.seats, settings = seats, self._home.settings
        if len(table_of(seats, settings)) in SEAT_COUNTS:
            first = settings.first_seat if len(seats) == len(settings.seats) else 0
            self._stores.settings.change(seats=seats, first_seat=first)

    def _keep_the_deck(self) -> None:
        if self._deck:
            self._stores.settings.change_style(self._home.settings.game, deck=self._deck)

    def _suit_a_lone_child(self, seats: list[Seat]) -> None:
        """While only little ones have come with phones, the game is Little ones."""
        game = self._home.settings.game
        if all(seat.little for seat in seats if seat.is_person):
            self._usual_game = self._usual_game or (None if game is LITTLE_ONES else game)
            self._stores.settings.change(game=LITTLE_ONES)
        elif self._usual_game:
            self._stores.settings.change(game=self._usual_game)
            self._offer_a_fair_game(tuple(seats), was_offered=False)
            self._usual_game = None
        self._keep_the_deck()

    def _offer_a_fair_game(self, seats: tuple[Seat, ...], was_offered: bool | None = None) -> None:
        """Family pairs is proposed when a little one comes to sit with older players, and ends with that."""
        settings = self._home.settings
        if was_offered is None:
            was_offered = FAMILY in kinds_for(self._home.seats, settings)
        if FAMILY not in kinds_for(seats, settings):
            self._stores.settings.change(
                game=settings.usual_game if settings.game is FAMILY else settings.game
            )
        elif not was_offered and settings.game not in (FAMILY, LITTLE_ONES):
            self._stores.settings.change(game=FAMILY, usual_game=settings.game)
