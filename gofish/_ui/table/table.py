"""What every part of the table reads: the viewer, the state, and what follows from them and the settings."""

from gofish._family.company import Company
from gofish._match.hot_seat import Due, Sharing
from gofish._match.presets import PACES, PRESETS, Pace, is_little
from gofish._match.telling import story_for
from gofish._match.viewer import Viewer
from gofish._phones.lobby import Lobby
from gofish._rules.events import HandedOver
from gofish._rules.seats import Seat
from gofish._rules.view import askable
from gofish._settings import Settings
from gofish._ui.geometry import fit_window
from gofish._ui.kit.services import Services
from gofish._ui.table.layout import Layout, shared_layout, table_layout
from gofish._ui.table.piles import Piles
from gofish._ui.table.state import TableState
from gofish._words.story import Story


class Table:
    def __init__(self, services: Services, viewer: Viewer, company: Company, lobby: Lobby) -> None:
        self.services, self.viewer, self.company, self.lobby = services, viewer, company, lobby
        self.preset = PRESETS[viewer.lineup.kind]
        self.state = TableState(Piles(viewer.shown, self.layout, books_apart=self.preset.for_non_readers))

    @property
    def settings(self) -> Settings:
        return self.services.settings.now

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.viewer.lineup.seats

    @property
    def layout(self) -> Layout:
        window, lineup = fit_window(self.services.size)[1], self.viewer.lineup
        if lineup.phones and not lineup.at_the_computer:
            return shared_layout(window, len(lineup.seats))
        return table_layout(window, len(lineup.seats), lineup.sole_person)

    @property
    def has_voice(self) -> bool:
        return self.preset.style(self.settings).voice

    @property
    def pace(self) -> Pace:
        return PACES[self.company.speed]

    @property
    def waits_for_voice(self) -> bool:
        """Behind a cover the others have only their ears, so even a fast game lets the voice finish."""
        return self.pace.waits_for_voice or bool(
            self.pace.scale and self.viewer.looker is not None and self.sharing.has_cover
        )

    @property
    def story(self) -> Story:
        return story_for(self.viewer.lineup, self.settings)

    @property
    def sharing(self) -> Sharing:
        people, lobby = self.viewer.lineup.at_the_computer, self.lobby
        is_awaited = self.pace.scale and lobby.answered != self.viewer.place
        hands_on = list(filter(self.company.has_hands_on, people))
        return Sharing(
            people,
            self.settings.open_hands,
            hands_on,
            say_go_fish=list(filter(self.is_little, hands_on)),
            phones=self.viewer.lineup.phones,
            answering=lobby.here if is_awaited else (),
            yet_to_look=self.viewer.yet_to_look,
        )

    @property
    def shows_log(self) -> bool:
        return self.settings.show_log and not self.preset.for_non_readers

    def is_little(self, seat: int | None) -> bool:
        return seat is not None and is_little(self.viewer.lineup, seat)

    @property
    def takes_one_tap(self) -> bool:
        """A small child with only one seat to choose need only tap a card."""
        return self.is_little(self.viewer.looker) and bool(
            self.giving or len(askable(self.viewer.shown)) == 1
        )

    @property
    def says_go_fish(self) -> bool:
        """The table waits for a child's own big button."""
        return self.state.waiting is Due.ANSWER and not self.sharing.has_cover

    @property
    def next_looker(self) -> int | None:
        return self.viewer.next_looker(self.sharing)

    @property
    def giving(self) -> HandedOver | None:
        """With hands on: the cards that the person must drag across."""
        event = self.viewer.upcoming
        return event if self.state.waiting is Due.GIVE and isinstance(event, HandedOver) else None

    @property
    def targets(self) -> list[int]:
        """The seats that light up."""
        if giving := self.giving:
            return [giving.asker]
        return (
            askable(self.viewer.shown) if self.state.waiting is Due.ASK and self.state.selection.rank else []
        )

    @property
    def aimed(self) -> int | None:
        held = self.state.selection
        seat = held.hovered if held.target is None else held.target
        return seat if seat in self.targets else None
