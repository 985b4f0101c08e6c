"""The settings' store."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from gofish._language import _
from gofish._settings import Settings
from gofish._storage.folder import Folder
from gofish._storage.reading import as_text, check_format, read_object
from gofish._storage.settings_file import FORMAT, as_json, parse_settings


class SettingsStore:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "settings.json"
        self._unsaved: set[str] = set()
        self.now = Settings()
        self._load()

    def try_again(self) -> None:
        if self._folder.is_unread(self._path):
            self._load()
        self.save(self.now)

    def _load(self) -> None:
        found, faults = parse_settings(stored := self._stored())
        self.now = replace(found, **{name: getattr(self.now, name) for name in self._unsaved})
        if faults:
            notice = _("{path} has a bad setting, now back at its default ({faults}).")
            self._folder.set_aside(self._path, notice.format(path=self._path, faults="; ".join(faults[:3])))
            self._write(stored | as_json(self.now))

    def save(self, settings: Settings) -> None:
        """Only what has changed is written, so another copy's changes and unknown keys stay."""
        before, self.now = self.now, settings
        names = (field.name for field in fields(settings))
        self._unsaved |= {name for name in names if getattr(settings, name) != getattr(before, name)}
        if self._unsaved:
            if self._folder.is_unread(self._path):
                self._load()
            ours = as_json(self.now)
            self._write(ours | self._stored() | {key: ours[key] for key in self._unsaved})

    def _stored(self) -> dict[str, Any]:
        return self._folder.read(self._path, _read) or {}

    def _write(self, data: dict[str, Any]) -> None:
        with self._folder.saving():
            self._folder.write(self._path, as_text(data))
            self._unsaved.clear()


def _read(path: Path) -> dict[str, Any]:
    # Unknown keys are written back, and may grow in the writing, so there can be no limit.
    data = {"format": FORMAT} | read_object(path, limited=False)
    check_format(data, FORMAT)
    return data
