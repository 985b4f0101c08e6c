"""The controller takes commands and time. It owns the phase, the game and the series, and needs no window.

All that a game needs is imported late, so that the title does not wait for the opponents.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, assert_never

from gofish._base.jobs import Job
from gofish._controller import housekeeper, live_game, permissions
from gofish._controller import match as matches
from gofish._controller import results as result_values
from gofish._controller import viewer as viewers
from gofish._controller.commands import (
    AddPerson,
    ChangePerson,
    ChooseDeck,
    ChooseGame,
    Command,
    Continue,
    DealSome,
    Do,
    Goodnight,
    HouseholdCommand,
    Join,
    Move,
    MoveSeat,
    Phase,
    PhonesHere,
    PlayLittleOnes,
    PlayTogether,
    Rename,
    Sail,
    SetAid,
    SetPace,
    Sit,
    StandIn,
    StandUp,
    TableCommand,
    Talking,
    UsePhones,
)
from gofish._controller.company import Company
from gofish._controller.help import Help
from gofish._controller.news import News
from gofish._controller.record import Record
from gofish._controller.seating import Seating, seated
from gofish._family.settings import Settings
from gofish._rules import deals, voyage
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import Deck
from gofish._rules.lineup import Lineup, NonReaders
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import MOST_PEOPLE_ON_A_TEAM, Avatar, Seat, unteamed
from gofish._rules.summary import Summary
from gofish._rules.view import View
from gofish._storage.stores import Stores
from gofish._text.voice import Tip

if TYPE_CHECKING:
    from gofish._controller.hints import Hint
    from gofish._controller.live_game import LiveGame
    from gofish._controller.match import Match
    from gofish._controller.results import Results
    from gofish._controller.timing import Step
    from gofish._controller.viewer import Viewer
    from gofish.ai._players import Player


class Controller:
    def __init__(self, stores: Stores) -> None:
        self.stores, self.seating, self.record = stores, Seating(stores), Record(stores)
        self.household = stores.household
        self.bots: dict[str, Player] = {}  # by name: those given on the command line
        self.seed: int | None = None  # for the computers' random choices; with None, every game differs
        self.phase = Phase.CHOOSING
        self.scene = 0  # goes up at each move to the title, to a table or to the results
        self.finished: SavedGame | None = None
        self.results: Results | None = None
        self.home: Avatar | None = None  # whose home this game is played at; None is the open sea
        self.unnamed_phones = 0
        self._company = Company()
        self._live: LiveGame | None = None
        self._job: Iterator[None] | None = None

    @property
    def settings(self) -> Settings:
        return self.stores.settings.now

    @cached_property
    def _housekeeper(self) -> housekeeper.Housekeeper:
        return housekeeper.Housekeeper(self.stores)

    @property
    def match(self) -> Match | None:
        return self._live.match if self._live else None

    @property
    def viewer(self) -> Viewer | None:
        return self._live.viewer if self._live else None

    @property
    def non_readers(self) -> NonReaders:
        """The players who cannot read, from the deal until the results screen is left."""
        game = self.viewer or self.finished
        return game.lineup.non_readers if game else NonReaders()

    @property
    def people(self) -> dict[int, Seat]:
        """The people in the game, by number. Before a game, the people who have sat down."""
        if self.viewer:
            return self.viewer.lineup.everybody
        return {number: seat for number, seat in enumerate(self.household.seats) if seat.is_person}

    @property
    def onlookers(self) -> dict[int, Seat]:
        """The people who wait for the next game, by number."""
        return self._company.onlookers

    @property
    def absent(self) -> dict[int, Seat]:
        """The people at this table whose phones are away. After a game, not those who have said goodnight."""
        here, is_over = self.household.phones_here, self.phase is Phase.OVER
        away = {number: seat for number, seat in self.people.items() if seat.phone and number not in here}
        return {n: seat for n, seat in away.items() if not (is_over and self._company.has_left(seat))}

    @property
    def crew(self) -> tuple[Seat, ...]:
        """Who would sail after a game: its people who are still here, and whoever has come."""
        people, here = self.finished.lineup.everybody if self.finished else {}, self.household.phones_here
        staying = [
            seat
            for n, seat in people.items()
            if not (self._company.has_left(seat) or (self.viewer and n in self.absent))
        ]
        come = [seat for n, seat in self.onlookers.items() if n in here]
        return self.household.family.up_to_date(tuple(staying + come or people.values()))[
            :MOST_PEOPLE_ON_A_TEAM
        ]

    @property
    def without_a_seat(self) -> list[int]:
        """The onlookers for whom the next game has no room."""
        return list(self.onlookers)[
            max(0, self._company.seats_free([*self.people.values()], self._room_for)) :
        ]

    @property
    def _room_for(self) -> int:
        is_a_team = self.viewer.lineup.team is not None if self.viewer else self.settings.together
        return MOST_PEOPLE_ON_A_TEAM if is_a_team else SEAT_COUNTS[-1]

    @property
    def news(self) -> list[News]:
        return self._company.news

    @property
    def match_so_far(self) -> dict[str, int]:
        """While gathering in the middle of a match: the wins of each seat that has been chosen, by name."""
        seats = self.household.next_lineup.seats if self._company.match_goes_on else ()
        return dict(zip((seat.name for seat in seats), self._company.wins_of(seats), strict=True))

    @property
    def help(self) -> Help:
        settings = self.settings
        return (
            self.viewer.help
            if self.viewer
            else Help(Lineup(settings.game, settings.rules, self.household.seats), self.household)
        )

    @property
    def is_busy(self) -> bool:
        """A command is still being carried out, by calls to `work`."""
        return self._job is not None

    def work(self) -> None:
        if self._job and next(self._job, StopIteration) is StopIteration:
            self._job = None

    def tick(self, seconds: float) -> Step | None:
        """Let that much time pass. Gives the next step to show, if one is due; more may follow at once."""
        if self.is_busy:
            self.work()
        elif self._live and self.phase is Phase.PLAYING:
            if not self._live.is_all_shown:
                return self._live.tick(seconds)
            self._begin(self._finish(self._live))
        return None

    def view_of(self, phone: int) -> View:
        assert self._live
        return self._live.view_of(phone, is_over=self.phase is Phase.OVER)

    def hint_for(self, phone: int) -> Hint | None:
        return self._live.hint_for(phone) if self._live else None

    def matching_for(self, phone: int) -> tuple[Sequence[Card], Card | None]:
        return self._live.matching_for(phone) if self._live else ((), None)

    def may_send(self, command: Command, phone: int | None = None) -> bool:
        return permissions.may_send(self, command, phone)

    def send(self, command: Command, phone: int | None = None) -> bool:
        """Carry out a command from that person's phone, or with None from the window.

        Returns False if the sender may not send it, or may not send it now.
        """
        if not self.may_send(command, phone):
            return False
        is_taken = True
        if not isinstance(command, HouseholdCommand):
            is_taken = self._at_the_table(command, phone)
        elif job := self._housekeeper.do(command):
            self._begin(job)
        if self.viewer:
            self.viewer.check_the_wait()
        elif self.phase is Phase.GATHERING and not self.is_busy:
            self._seat_the_waiting(self.household.phones_here)
        return is_taken

    # These take a saved game, which reveals every card, so they are not commands: only the window calls them.

    def open(self, saved: SavedGame, *, from_the_deal: bool = False) -> None:
        """Open one of the family's own games. A finished game goes straight to its results."""
        self._begin(self._open(saved, from_the_deal))

    def open_from_outside(
        self, saved: SavedGame, *, on_phones: bool = False, deck: Deck | None = None
    ) -> None:
        def job() -> Job[None]:
            self.household.guests = {}
            # Ignore the file's phone seats: only a person's choice may start the phone server.
            seats = yield from self.record.seats_from_outside(saved)
            seats = saved.lineup._replace(seats=seats).with_people(
                lambda _n, seat: replace(seat, phone=on_phones)
            )
            game = replace(saved, seats=seats, started=saved.started or deals.now(), answers=())
            if deck:
                game = yield from self._choose_sets(replace(game, deck=deck))
            yield from self._open(game, on_phones and not saved.asks)

        self._begin(job())

    def deal(self, saved: SavedGame) -> None:
        self._begin(self._deal(saved))

    def reword(self) -> None:
        """The language has changed, and with it the names of the cast and the guests."""
        if self.match and self.viewer:
            self.viewer.lineup = self.stores.people.now.shown(self.match.saved.lineup)

    def _at_the_table(self, command: TableCommand, phone: int | None) -> bool:
        live = self._live
        if isinstance(command, Move):
            return live is not None and live.take(command, phone)
        match command:
            case Do.CHOOSE_PLAYERS:
                self.seating.begin()
            case Do.GATHER:
                self._gather(self.finished)
            case Sit(seat):
                return self.seating.sit(seat)
            case Join(person) if self.phase is Phase.GATHERING:
                return self.seating.join(person, self._company.wins_of)
            case Join(person):
                self._housekeeper.do(AddPerson(person))
                self._company.arrive(person.seat, [*self.people.values()], self._room_for)
            case Goodnight(person):
                self._say_goodnight(person, is_at_the_computer=phone is None)
            case StandIn(person):
                self._stand_in_for(person)
            case Rename(person, name):
                return self._rename(person, name)
            case StandUp(seat) if seat in self.onlookers:
                self._company.drop([self.onlookers[seat]])
            case StandUp(seat):
                self.seating.stand_up(seat)
            case MoveSeat(seat, to_a_phone):
                return self._move_seat(seat, to_a_phone)
            case ChooseGame(kind, best_of):
                self.seating.choose_game(kind, best_of)
            case ChooseDeck(key):
                self.seating.choose_deck(key)
            case PlayTogether(is_on):
                before = self.people.values()
                self.seating.play_together(is_on)
                for seat in before if self.phase is Phase.GATHERING else ():
                    self._company.arrive(seat, [*self.people.values()], self._room_for)
            case UsePhones(is_on):
                self.seating.use_phones(is_on)
            case Do.DEAL:
                self._deal_the_seats()
            case DealSome(deck):
                self._begin(self._deal_with(self.seating.deal(), deck))
            case Do.PLAY_WITHOUT if self.finished:
                self._play_again(self.finished, self.absent)
            case Do.PLAY_WITHOUT:
                for number in sorted(self.absent, reverse=True):
                    self.seating.stand_up(number)
                self.seating.fill_the_table()
                self._deal_the_seats()
            case Do.END:
                assert live
                self._end(live)
            case Continue(game):
                self._begin(self._continue(game))
            case PlayLittleOnes(child):
                found = self.seating.little_ones(child)
                self._begin(self._continue(found) if isinstance(found, Summary) else self._deal_afresh(found))
            case Do.PLAY_AGAIN:
                assert self.finished
                self._play_again(self.finished)
            case Sail(star, crew):
                self._sail(star, crew)
            case Do.DEAL_AGAIN:
                assert live
                self._begin(
                    self._deal_afresh(deals.redeal(live.match.saved, self.settings.rules), again=True)
                )
            case PhonesHere(people, are_settled, unnamed):
                self.household.phones_here, self.unnamed_phones = people, unnamed
                if (
                    live
                    and self.phase is Phase.JOINING
                    and are_settled
                    and people >= {*live.viewer.lineup.phones}
                ):
                    self.phase = Phase.PLAYING
            case Do.PAUSE | Do.RESUME:
                self.phase = Phase.PAUSED if command is Do.PAUSE else Phase.PLAYING
            case Talking(is_so):
                if live:
                    live.clock.is_talking = is_so
            case Do.HURRY:
                assert live
                live.viewer.tempo.is_hurried = True
            case Do.TOUCH:
                assert live
                live.viewer.touch()
            case Do.USE_STAND_IN:
                assert live
                live.use_stand_in()
            case Do.FINISH:
                assert live
                self._begin(self._finish(live))
            case Do.GIVE_UP:
                # A game that is over is already in the history. The store's current game may then be the next
                # of the series, which must not be given up.
                if live and not live.match.is_over:
                    self.stores.games.give_up()
                self._leave()
            case Do.LEAVE:
                self._leave()
            case SetPace() | SetAid():
                self._housekeeper.change_help(self.help, command)
            case Do.SKIP_TIPS:
                assert live
                self._housekeeper.mark_tips(self.help, list(Tip))
                live.viewer.lesson = None
            case Do.FORGET_TIPS:
                self._housekeeper.forget_tips(self.help)
                if live and live.viewer.tip is Tip.ASK:
                    live.viewer.end_wait()  # so that the wait begins again, with its tip
            case _:
                assert_never(command)
        return True

    def _reseat(self, last: SavedGame, absent: Collection[int] = ()) -> None:
        """Choose the next seats from the room: whoever stays from the last table, and whoever has come."""
        self._company.last = last
        self.seating.gather(last.lineup, self._company.staying(last.lineup, absent))
        self._seat_the_waiting(self.household.phones_here)
        self.seating.fill_the_table()

    def _seat_the_waiting(self, here: Collection[int]) -> None:
        for number, seat in self.onlookers.items():
            person = self.household.family.who(seat)
            if number in here and person and self.seating.join(person, self._company.wins_of):
                self._company.drop([seat])

    def _gather(self, last: SavedGame | None) -> None:
        if last and last.star:  # its opponents and its team were the star's, and not the family's choice
            self.seating.gather()
            for seat in (each for each in self._company.staying(last.lineup) if each.is_person):
                person = self.household.family.who(seat) if seat.phone else None
                self.seating.join(person, self._company.wins_of) if person else self.seating.sit(seat)
        else:
            self._reseat(last) if last else self.seating.gather()
        self._company.last = None if last and last.star else last
        self._leave(Phase.GATHERING)

    def _play_again(self, last: SavedGame, absent: Collection[int] = ()) -> None:
        has_come = not self.household.phones_here.isdisjoint(self.onlookers)
        staying = self._company.staying(last.lineup, absent)
        is_unchanged = not has_come and staying == unteamed(last.seats)
        following = self.results.sails_on_to if self.results else None
        if is_unchanged and not following:
            self._begin(self._deal_afresh(self._next_game(last), again=True))
        elif following or last.star in voyage.STAR_OF:
            self._sail(following.thing if following else last.star, self.crew, last)
        else:
            self._reseat(last, absent)
            self._deal_the_seats(last.deck)

    def _sail(self, star: str, crew: tuple[Seat, ...], last: SavedGame | None = None) -> None:
        """After `last`, a match goes on with the crew as it is now. Only a little one brings her deck."""
        if last and deals.series_goes_on(last):
            self.stores.games.forget_the_deal()
        found = self.seating.sail(star, crew)
        if isinstance(found, Summary):
            self._begin(self._continue(found))
            return
        if last and deals.series_goes_on(last) and found.best_of > 1:
            found = replace(found, tally=deals.running_tally(last))
        self._begin(self._deal_afresh(found, again=not found.kind.nobody_reads))

    def _deal_the_seats(self, deck: Deck | None = None) -> None:
        """With the chosen deck, unless the last game's is given."""
        last = self._company.last
        fresh = self._company.with_the_score(self.seating.deal(last.dealer + 2 if last else None))
        if self._company.match_goes_on:
            self.stores.games.forget_the_deal()  # the match's next game, as it was dealt for the old table
        self._begin(self._deal_afresh(replace(fresh, deck=deck or fresh.deck), again=deck is not None))

    def _say_goodnight(self, number: int, *, is_at_the_computer: bool) -> None:
        self._company.say_goodnight((self.people | self.onlookers)[number])
        if number not in self.people or self.phase is Phase.OVER:
            return
        if self.phase is Phase.GATHERING:
            self.seating.stand_up(number)
            return
        # Whoever else has a phone and can read chooses what becomes of the hand.
        here = self.household.phones_here - {number}
        if is_at_the_computer or all(seat.little or n not in here for n, seat in self.people.items()):
            self._stand_in_for(number)

    def _stand_in_for(self, number: int) -> None:
        assert self._live
        if len(self.people) > 1 and not self._live.match.is_over:
            saved = self._company.without(self._live.match.saved, number)
            self.open(saved, from_the_deal=not self._live.viewer.place)
        elif not self._live.match.is_over:
            self._end(self._live)

    def _end(self, live: LiveGame) -> None:
        if not live.match.is_over:
            self.stores.games.give_up()
            if live.match.saved.best_of > 1 and any(
                live.match.saved.tally
            ):  # the score must outlast a restart
                self.stores.games.save(deals.redeal(live.match.saved, self.settings.rules))
        self._gather(live.match.saved)

    def _rename(self, number: int, name: str) -> bool:
        if person := self.household.family.who((self.people | self.onlookers)[number]):
            self._housekeeper.do(ChangePerson(person, person._replace(name=name)))
            self._company.waiting = list(self.household.family.up_to_date(tuple(self._company.waiting)))
            self.reword()
        return person is not None

    def _move_seat(self, number: int, to_a_phone: bool) -> bool:
        if self.match and self.viewer and not self.match.is_over:
            seats = self.match.saved.lineup.with_people(
                lambda n, person: replace(person, phone=to_a_phone) if n == number else person
            )
            self.open(replace(self.match.saved, seats=seats), from_the_deal=not self.viewer.place)
        else:
            return False
        return True

    def _begin(self, job: Job[None]) -> None:
        self._job = chain(self._job or (), job)

    def _move_to(self, phase: Phase) -> None:
        self.phase, self.scene, self.household.phones_here = phase, self.scene + 1, frozenset()

    def _leave(self, phase: Phase = Phase.CHOOSING) -> None:
        self._live = self.finished = self.home = None
        if phase is Phase.CHOOSING:
            self.household.guests, self._company = {}, Company()
            self.seating.put_little_ones_aside()
        self._move_to(phase)

    def _next_game(self, finished: SavedGame) -> SavedGame:
        """In a series the next game is dealt already, so that leaving at the results loses nothing."""
        again, dealt = deals.rematch(finished, self.settings.rules), self.stores.games.current
        is_dealt = dealt and not dealt.asks and (dealt.seats, dealt.tally) == (again.seats, again.tally)
        return dealt if dealt and is_dealt and deals.series_goes_on(finished) else again

    def _deal_afresh(self, fresh: SavedGame, *, again: bool = False) -> Job[None]:
        """Deal with the chosen deck or, if `again`, with the latest version of the last game's deck."""
        home = self.household
        deck = (home.deck(fresh.deck.key) or fresh.deck) if again else home.deck_for(fresh.kind)
        yield from self._deal_with(fresh, deck)

    def _deal_with(self, fresh: SavedGame, deck: Deck) -> Job[None]:
        fresh = deals.with_deck(fresh, deck, self.settings.rules)
        yield from self._deal((yield from self._choose_sets(fresh)))

    def _choose_sets(self, saved: SavedGame) -> Job[SavedGame]:
        if saved.deck.has_corners:
            return saved
        return deals.with_sets_chosen(saved, (yield from self.record.most_wanted(saved.lineup)))

    def _deal(self, saved: SavedGame) -> Job[None]:
        yield from self._sit_down(saved, from_the_deal=True)
        self._company.sit_down(saved.lineup)
        self.seating.pass_the_first_turn(saved)

    def _continue(self, game: Summary) -> Job[None]:
        if saved := self.stores.games.resume(game):
            yield from self._sit_down(saved, from_the_deal=False)
        else:
            self._leave()

    def _open(self, saved: SavedGame, from_the_deal: bool) -> Job[None]:
        if saved.is_finished:
            yield from self._show_results(saved, {})
            self._live = None
        else:
            yield from self._sit_down(saved, from_the_deal=from_the_deal)

    def _sit_down(self, saved: SavedGame, *, from_the_deal: bool) -> Job[None]:
        """Start or resume a game. This is a job because replaying a long game takes several frames."""
        chosen = self.household.deck_for(saved.kind)
        # Decks of playing cards differ only in looks, so the game takes the one that is now chosen.
        deck = chosen if saved.deck.has_corners and chosen.has_corners else saved.deck
        saved = replace(saved, seats=seated(self.stores, saved.lineup), deck=deck)
        is_the_first = not (saved.star or self.stores.games.history.path.is_dir())
        self.home = None if is_the_first else voyage.home_of(saved.lineup, saved.dealer)
        self.stores.games.begin(saved)
        yield
        yield
        players = matches.players_for(saved.seats, self.bots)
        match = matches.Match(
            saved,
            save=self.stores.games.save,
            on_end=self.record.file,
            amend=self.record.amend,
            seed=self.seed,
            players=players,
        )
        if match.is_over:  # with a short pack, the deal alone can lay every book
            self.record.file(saved)
        playbacks = {}
        for seat in (None, *saved.lineup.people):
            yield
            playbacks[seat] = match.playback(seat, from_the_deal=from_the_deal)
        if saved.lineup.non_readers.everybody and self.settings.muted:
            # Players who cannot read depend on the voice, and a child may have muted it by accident.
            self.stores.settings.change(muted=False)
        lineup, household = saved.lineup, self.household
        hands = {seat: playbacks[seat] for seat in lineup.at_the_computer}
        viewer = viewers.Viewer(
            household.family.shown(lineup), Help(lineup, household), playbacks[None], hands, saved.started
        )
        yield from viewer.remember()
        phones = {person: playbacks[lineup.seat_of(person)] for person in lineup.phones}
        self._live, self.finished = live_game.LiveGame(match, viewer, phones, self._housekeeper), None
        self.record.read_ahead()
        self._move_to(Phase.JOINING if lineup.phones else Phase.PLAYING)

    def _finish(self, live: LiveGame) -> Job[None]:
        yield from live.match.play_on()
        if live.match.is_over:
            yield from self._show_results(live.match.saved, live.practice.won if live.practice else {})

    def _show_results(self, saved: SavedGame, won: dict[int, list[Rank]]) -> Job[None]:
        rewards = yield from self.record.rewards(saved)
        has_its_star = any(voyage.is_earned(saved.lineup, saved.results, n) for n in saved.lineup.people)
        self.finished, self.results = (
            saved,
            result_values.Results(deals.outcome(saved), rewards, won, has_its_star),
        )
        self._move_to(Phase.OVER)
