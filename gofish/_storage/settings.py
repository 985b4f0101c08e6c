"""The settings' store, and its format."""

from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from gofish._base.language import N_, _
from gofish._family.people import Household
from gofish._family.settings import LOUDEST, PACES, Settings, Speed, Style
from gofish._rules.deck import PLAIN
from gofish._rules.kinds import KINDS, GameKind
from gofish._rules.lineup import SERIES
from gofish._rules.options import FLAGGED, SEAT_COUNTS, Rules, is_whole
from gofish._rules.seats import MOST_PEOPLE_ON_A_TEAM
from gofish._storage.folder import Folder
from gofish._storage.reading import (
    ValueReader,
    a_switch,
    as_text,
    check_format,
    checked,
    one_of,
    read_object,
    some_names,
    some_text,
)
from gofish._storage.seats import parse_seats, seat_as_json


class SettingsStore:
    def __init__(self, folder: Folder, household: Household) -> None:
        self._folder, self._path, self._household = folder, folder.path / "settings.json", household
        self._unsaved: set[str] = set()
        self._load()

    @property
    def now(self) -> Settings:
        return self._household.settings

    def try_again(self) -> None:
        if self._folder.is_unread(self._path):
            self._load()
        self.save(self.now)

    def _load(self) -> None:
        found, faults = parse_settings(stored := self._stored())
        self._household.settings = replace(found, **{name: getattr(self.now, name) for name in self._unsaved})
        if faults:
            notice = _("{path} has a bad setting, now back at its default ({faults}).")
            fault = notice.format(path=self._path, faults="; ".join(faults[:3]))
            with self._folder.saving():
                self._folder.mend(self._path, as_text(stored | as_json(self.now)), fault)

    def save(self, settings: Settings) -> None:
        """Only what has changed is written, so another copy's changes and unknown keys stay."""
        before, self._household.settings = self.now, settings
        names = (field.name for field in fields(settings))
        self._unsaved |= {name for name in names if getattr(settings, name) != getattr(before, name)}
        if self._unsaved:
            if self._folder.is_unread(self._path):
                self._load()
            ours = as_json(self.now)
            self._write(ours | self._stored() | {key: ours[key] for key in self._unsaved})

    def change(self, **changes: Any) -> None:
        self.save(replace(self.now, **changes))

    def change_style(self, kind: GameKind, **changes: Any) -> None:
        self.save(self.now.with_style(kind, replace(self.now.style_for(kind), **changes)))

    def _stored(self) -> dict[str, Any]:
        return self._folder.read(self._path, _read) or {}

    def _write(self, data: dict[str, Any]) -> None:
        with self._folder.saving():
            self._folder.write(self._path, as_text(data))
            self._unsaved.clear()


def _read(path: Path) -> dict[str, Any]:
    data = {"format": FORMAT} | read_object(path)
    check_format(data, FORMAT)
    return data


FORMAT = 1


def as_json(settings: Settings) -> dict[str, Any]:
    games = {name: getattr(settings, name).key for name in ("game", "usual_game")}
    seats = {name: list(map(seat_as_json, getattr(settings, name))) for name in ("seats", "little_seats")}
    rules = {name: getattr(settings.rules, name) for name in FLAGGED}
    return {"format": FORMAT, **asdict(settings), "rules": rules, **games, **seats}


def speed_with(stored: dict[str, Any], speed: Speed) -> Speed:
    """Up to 1.2, "hands_on" made the table wait at any pace. Now only the slower paces do that."""
    return Speed.NORMAL if stored.get("hands_on") is True and not PACES[speed].waits_for_people else speed


def parse_settings(data: dict[str, Any]) -> tuple[Settings, list[str]]:
    """The settings, and what was wrong with each one that had to keep its default."""
    faults: list[str] = []
    # A file from before 1.2 chooses the plain deck with a "plain_cards" switch.
    usual = Settings(style=Style(deck=PLAIN.key)) if data.get("plain_cards") is True else Settings()
    return _updated(usual, data, faults), faults


def _updated(group: Any, data: dict[str, Any], faults: list[str]) -> Any:
    for name in (item.name for item in fields(group) if item.name in data):
        default, value = getattr(group, name), data[name]
        try:
            if isinstance(default, Rules | Style):
                value = _updated(default, _object(name, value), faults)
            elif name == "little_seats":
                value = parse_seats(value, faults, SEAT_COUNTS) if value else ()
            elif name == "seats":
                value = parse_seats(value, faults, range(2, MOST_PEOPLE_ON_A_TEAM + SEAT_COUNTS[-1]))
            elif not isinstance(group, Rules):
                value = _READERS.get(name, a_switch)(name, value)
            group = replace(group, **{name: value})
        except ValueError as error:
            faults.append(str(error))
    return replace(group, speed=speed_with(data, group.speed)) if isinstance(group, Style) else group


def _is_pair(value: Any) -> bool:
    return isinstance(value, list) and len(value) in (0, 2) and all(map(is_whole, value))


def _is_size(value: Any) -> bool:
    return _is_pair(value) and all(side > 0 for side in value)


_object = checked(lambda value: isinstance(value, dict), N_("{name} must be an object, not {value}"))
_READERS: dict[str, ValueReader] = {
    **dict.fromkeys(("game", "usual_game"), lambda name, value: KINDS[one_of(tuple(KINDS))(name, value)]),
    "language": some_text,
    "deck": some_text,
    "first_seat": one_of(range(5)),
    "best_of": one_of((0, *SERIES)),
    "speed": one_of(tuple(Speed)),
    "volume": one_of(range(LOUDEST + 1)),
    "window": checked(_is_size, N_("{name} must be a width and a height, not {value}")),
    "window_at": checked(_is_pair, N_("{name} must be a place across and down, not {value}")),
    "lessons_seen": some_names,
}
