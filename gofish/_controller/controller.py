"""The controller: the phase, the line-up, the series, and who may do what. It needs no window.

A match and its viewer are imported late, so that the title does not wait for the opponents.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, assert_never

from gofish._base.jobs import Job
from gofish._controller import match as matches
from gofish._controller import viewer as viewers
from gofish._controller.commands import (
    AddPerson,
    Challenge,
    ChangePerson,
    ChangeSettings,
    ChooseDeck,
    ChooseGame,
    Command,
    Continue,
    Do,
    GiveAnswer,
    GoOn,
    HearAgain,
    HearWords,
    Host,
    Join,
    MakeAsk,
    MarkTips,
    MoveSeat,
    Phase,
    PhonesHere,
    Play,
    PlayLittleOnes,
    PlayTogether,
    SaveDeck,
    SetAid,
    SetPace,
    Sit,
    StandUp,
    TakeCard,
    TakeHint,
    UseScreenReader,
)
from gofish._controller.help import Help
from gofish._controller.record import Record
from gofish._controller.seating import Seating, seated
from gofish._family.settings import Settings
from gofish._rules import deals
from gofish._rules.deck import Deck
from gofish._rules.lineup import Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Seat
from gofish._rules.summary import Outcome, Summary
from gofish._rules.view import View
from gofish._storage.stores import Stores

if TYPE_CHECKING:
    from gofish._controller.match import Match
    from gofish._controller.viewer import Playback, Viewer
    from gofish._family.aquarium import Rewards
    from gofish.ai._players import Player

_BEFORE_A_GAME = (Phase.CHOOSING, Phase.GATHERING)


class Controller:
    def __init__(self, stores: Stores) -> None:
        self.stores, self.seating, self.record = stores, Seating(stores), Record(stores)
        self.household = stores.household
        self.bots: dict[str, Player] = {}  # by name: those given on the command line
        self.seed: int | None = None  # for the computers; left unset, every game differs
        self.phase = Phase.CHOOSING
        self.scene = 0  # goes up at each move to the title, to a table or to the results
        self.match: Match | None = None
        self.viewer: Viewer | None = None
        self.finished: SavedGame | None = None
        self.results: tuple[Outcome, Rewards] | None = None
        self._phones: dict[int, Playback] = {}
        self._job: Iterator[None] | None = None

    @property
    def settings(self) -> Settings:
        return self.stores.settings.now

    @property
    def people(self) -> dict[int, Seat]:
        """By number: those in the game, or before one those who have sat down."""
        if self.viewer:
            return self.viewer.lineup.everybody
        return {number: seat for number, seat in enumerate(self.household.seats) if seat.is_person}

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

    def view_of(self, phone: int) -> View:
        """No phone is shown more than the room has been, until the results."""
        assert self.viewer
        playback = self._phones[phone]
        while playback.upcoming and (playback.place < self.viewer.place or self.phase is Phase.OVER):
            playback.advance()
        return playback.view

    def may_send(self, command: Command, phone: int | None = None) -> bool:
        if phone is not None and not _is_for_a_phone(command, phone, self):
            return False
        match command:
            case PhonesHere() | ChangeSettings() | UseScreenReader() | AddPerson() | ChangePerson():
                return True
            case SetPace() | SetAid() | MarkTips() | Do.FORGET_TIPS:
                return True
            case ChooseDeck() | SaveDeck() | HearWords():
                return True
            case _ if self.is_busy:
                return False
            case Do.CHOOSE_PLAYERS | PlayLittleOnes():
                return self.phase is Phase.CHOOSING
            case Do.DEAL if self.phase is Phase.GATHERING:
                return self.seating.is_ready
            case Do.DEAL | Sit() | StandUp() | ChooseGame() | PlayTogether() | Continue():
                return self.phase in _BEFORE_A_GAME
            case Join():
                return self.phase is Phase.GATHERING
            case Do.GATHER:
                return self.phase in (Phase.CHOOSING, Phase.OVER)
            case (
                MakeAsk()
                | TakeHint()
                | GiveAnswer()
                | TakeCard()
                | HearAgain()
                | GoOn()
                | Do.THINK
                | Do.PAUSE
            ):
                return self.phase is Phase.PLAYING
            case Do.RESUME | Do.DEAL_AGAIN | Do.USE_STAND_IN | Do.FINISH | Do.GIVE_UP:
                return self.phase in (Phase.JOINING, Phase.PLAYING, Phase.PAUSED)
            case Do.PLAY_AGAIN | Challenge():
                return self.phase is Phase.OVER
            case MoveSeat() | Do.LEAVE:
                return True
            case _:
                assert_never(command)

    def send(self, command: Command, phone: int | None = None) -> bool:
        """From the window, or from that seat's phone. False if it is not theirs to send, or not now."""
        if not self.may_send(command, phone):
            return False
        match command:
            case Do():
                return self._do(command)
            case MakeAsk() | TakeHint() | GiveAnswer() | TakeCard() | HearAgain() | GoOn():
                return self._play(command, phone)
            case Sit(seat):
                return self.seating.sit(seat)
            case Join(person):
                return self.seating.join(person)
            case StandUp(seat):
                self.seating.stand_up(seat)
            case MoveSeat(seat, to_a_phone):
                return self._move_seat(seat, to_a_phone)
            case ChooseGame(kind, best_of):
                self.seating.choose_game(kind, best_of)
            case PlayTogether(is_on):
                self.seating.play_together(is_on)
            case UseScreenReader(is_on):
                self.household.is_read_aloud = is_on
            case HearWords(is_so):
                self.household.hears_words = is_so
            case ChooseDeck(key):
                self.seating.choose_deck(key)
            case SaveDeck(deck):
                self.stores.decks.save(deck)
            case Continue(game):
                self._begin(self._continue(game))
            case PlayLittleOnes(child):
                game_or_deal = self.seating.little_ones(child)
                self._begin(
                    self._continue(game_or_deal)
                    if isinstance(game_or_deal, Summary)
                    else self._deal_afresh(game_or_deal)
                )
            case Challenge(character):
                assert self.finished
                self.seating.challenge(self.finished.lineup, character)
                self._begin(self._deal_afresh(self.seating.deal()))
            case PhonesHere(people, are_settled):
                self.household.phones_here = people
                if (
                    self.phase is Phase.JOINING
                    and self.viewer
                    and are_settled
                    and people == set(self.viewer.lineup.phones)
                ):
                    self.phase = Phase.PLAYING
            case SetPace() | SetAid() | MarkTips():
                self.seating.change_help(self.help, command)
            case ChangeSettings(settings):
                self.stores.settings.save(settings)
            case AddPerson(person):
                self.stores.people.update(lambda family: family.added(person))
            case ChangePerson(before, after):
                self.seating.change_person(before, after)
            case _:
                assert_never(command)
        if self.viewer:
            self.viewer.check_the_wait()
        return True

    # A saved game holds every secret, so these are not commands: only the window's own code has one to give.

    def open(self, saved: SavedGame, *, from_the_deal: bool = False) -> None:
        """Sit down to one of the family's own games. One that is over is only looked at."""
        self._begin(self._open(saved, from_the_deal))

    def open_from_outside(
        self, saved: SavedGame, *, on_phones: bool = False, deck: Deck | None = None
    ) -> None:
        def job() -> Job[None]:
            # A file cannot open a port: only a person's choice does.
            seats = yield from self.record.seats_from_outside(saved)
            seats = saved.lineup._replace(seats=seats).with_people(
                lambda _n, seat: replace(seat, phone=on_phones)
            )
            game = replace(saved, seats=seats, started=saved.started or deals.now())
            if deck:
                game = yield from self._choose_sets(replace(game, cards=deck))
            yield from self._open(game, on_phones and not saved.asks)

        self._begin(job())

    def deal(self, saved: SavedGame) -> None:
        self._begin(self._deal(saved))

    def reword(self) -> None:
        """The language has changed, and with it the names of the cast and the guests."""
        if self.match and self.viewer:
            self.viewer.lineup = self.stores.people.now.shown(self.match.saved.lineup)

    def _do(self, command: Do) -> bool:
        match, viewer = self.match, self.viewer
        match command:
            case Do.CHOOSE_PLAYERS:
                self.seating.begin()
            case Do.GATHER:
                self.seating.gather(self.finished.lineup if self.finished else None)
                self._leave(Phase.GATHERING)
            case Do.DEAL:
                self._begin(self._deal_afresh(self.seating.deal()))
            case Do.DEAL_AGAIN:
                assert match
                self._begin(self._deal_afresh(deals.redeal(match.saved, self.settings.rules), again=True))
            case Do.PLAY_AGAIN:
                assert self.finished
                self._begin(self._deal_afresh(self._next_game(self.finished), again=True))
            case Do.PAUSE | Do.RESUME:
                self.phase = Phase.PAUSED if command is Do.PAUSE else Phase.PLAYING
            case Do.THINK | Do.USE_STAND_IN:
                assert match and viewer
                match.think() if command is Do.THINK else match.use_stand_in()
                viewer.fault = match.fault
            case Do.FINISH:
                assert match
                self._begin(self._finish(match))
            case Do.GIVE_UP:
                # Once its last ask is made a game is filed, and the game in progress may be the next one.
                if match and not match.is_over:
                    self.stores.games.give_up()
                self._leave()
            case Do.LEAVE:
                self._leave()
            case Do.FORGET_TIPS:
                self.seating.forget_tips(self.help)
            case _:
                assert_never(command)
        return True

    def _play(self, command: Play, phone: int | None) -> bool:
        match, viewer = self.match, self.viewer
        assert match and viewer
        if command.at != viewer.place:
            return False
        if isinstance(command, GoOn):
            return phone is None and viewer.go_on()
        if isinstance(command, GiveAnswer):
            return viewer.answer(command.rank, phone)
        if isinstance(command, HearAgain):
            return viewer.hear_again(phone)
        if isinstance(command, TakeCard):
            return viewer.fish(command.place, phone)
        if (seat := viewer.asker(phone)) is None:
            return False
        if isinstance(command, TakeHint):
            match.note_hint(seat)
        elif match.ask(seat, command.ask, command.at):
            viewer.end_wait()
        else:
            return False
        return True

    def _move_seat(self, number: int, to_a_phone: bool) -> bool:
        if self.phase in _BEFORE_A_GAME:
            self.seating.move(number, to_a_phone)
        elif self.match and self.viewer and not self.match.is_over:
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
        self.match, self.viewer, self.finished, self._phones = None, None, None, {}
        self._move_to(phase)

    def _next_game(self, finished: SavedGame) -> SavedGame:
        """In a series the next game is dealt already, so that leaving at the results loses nothing."""
        again, dealt = deals.rematch(finished, self.settings.rules), self.stores.games.current
        is_dealt = dealt and not dealt.asks and (dealt.seats, dealt.tally) == (again.seats, again.tally)
        return dealt if dealt and is_dealt and deals.series_goes_on(finished) else again

    def _deal_afresh(self, fresh: SavedGame, *, again: bool = False) -> Job[None]:
        """With the chosen deck, or `again` with the last game's as it is now."""
        home = self.household
        deck = (home.deck(fresh.cards.key) or fresh.cards) if again else home.deck_for(fresh.kind)
        yield from self._deal(
            (yield from self._choose_sets(deals.with_deck(fresh, deck, self.settings.rules)))
        )

    def _choose_sets(self, saved: SavedGame) -> Job[SavedGame]:
        if saved.cards.has_corners or len(saved.cards.sets) == saved.rules.ranks:
            return saved
        return deals.with_sets_chosen(saved, (yield from self.record.aquariums()).times_seen(saved.lineup))

    def _deal(self, saved: SavedGame) -> Job[None]:
        yield from self._sit_down(saved, from_the_deal=True)
        self.seating.pass_the_first_turn(saved)

    def _continue(self, game: Summary) -> Job[None]:
        if saved := self.stores.games.resume(game):
            yield from self._sit_down(saved, from_the_deal=False)
        else:
            self._leave()

    def _open(self, saved: SavedGame, from_the_deal: bool) -> Job[None]:
        if saved.is_finished:
            yield from self._show_results(saved)
            self.match, self.viewer, self._phones = None, None, {}
        else:
            yield from self._sit_down(saved, from_the_deal=from_the_deal)

    def _sit_down(self, saved: SavedGame, *, from_the_deal: bool) -> Job[None]:
        """A long game takes several steps to replay and to remember."""
        chosen = self.household.deck_for(saved.kind)
        # Playing cards differ only in their look, so an unfinished game follows the family's taste.
        cards = chosen if saved.cards.has_corners and chosen.has_corners else saved.cards
        saved = replace(saved, seats=seated(self.stores, saved.lineup), cards=cards)
        self.stores.games.begin(saved)
        yield
        yield
        players = matches.players_for(saved.seats, self.bots)
        match = matches.Match(
            saved, save=self.stores.games.save, on_end=self.record.file, seed=self.seed, players=players
        )
        if match.is_over:  # a short pack can all be laid in the deal
            self.record.file(saved)
        playbacks = {}
        for seat in (None, *saved.lineup.people):
            yield
            playbacks[seat] = match.playback(seat, from_the_deal=from_the_deal)
        if saved.kind.for_non_readers and self.settings.muted:
            # A child may have pressed M on the way here, and depends on the voice.
            self.stores.settings.save(replace(self.settings, muted=False))
        lineup, household = saved.lineup, self.household
        hands = {seat: playbacks[seat] for seat in lineup.at_the_computer}
        viewer = viewers.Viewer(
            household.family.shown(lineup), Help(lineup, household), playbacks[None], hands, saved.started
        )
        yield from viewer.remember()
        self.match, self.viewer, self.finished = match, viewer, None
        self._phones = {person: playbacks[lineup.seat_of(person)] for person in lineup.phones}
        self.record.read_ahead()
        self._move_to(Phase.JOINING if lineup.phones else Phase.PLAYING)

    def _finish(self, match: Match) -> Job[None]:
        yield from match.play_on()
        if match.is_over:
            yield from self._show_results(match.saved)

    def _show_results(self, saved: SavedGame) -> Job[None]:
        self.results = deals.outcome(saved), (yield from self.record.rewards(saved))
        self.finished = saved
        self._move_to(Phase.OVER)


def _is_for_a_phone(command: Command, phone: int, host: Host) -> bool:
    """All that a phone may ever send. None of it removes anything, and a little one's has only the game."""
    if isinstance(command, Join):
        return True
    if (person := host.people.get(phone)) is None or not person.phone:
        return False
    match command:
        case MakeAsk() | TakeHint() | GiveAnswer() | TakeCard() | HearAgain() | Do.PLAY_AGAIN:
            return True
        case StandUp(seat) if seat == phone:
            return True
        case Do.DEAL if person.little:
            return all(other.little or not other.phone for other in host.people.values())
        case _ if person.little:
            return False
        case SetPace(person=whose) | SetAid(person=whose):
            return whose == phone
        case Sit(seat):
            return seat in CAST and seat not in host.household.seats
        case StandUp(seat):
            # A computer, or somebody whose phone has gone.
            other = host.people.get(seat)
            return other is None or (other.phone and seat not in host.household.phones_here)
        case ChooseDeck():
            return host.phase is Phase.GATHERING
        case ChooseGame() | PlayTogether() | Do.DEAL | Do.PAUSE | Do.RESUME | Do.GATHER:
            return True
    return False
