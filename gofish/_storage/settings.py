"""The settings' store."""

from dataclasses import fields
from typing import Any

from gofish._language import _
from gofish._settings import Settings
from gofish._storage.folder import Folder, is_there
from gofish._storage.reading import BadFile, as_text, check_format, read_object
from gofish._storage.settings_file import FORMAT, as_json, parse_settings


class SettingsStore:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "settings.json"
        self._unsaved: set[str] = set()
        stored = self._stored()
        self.now, faults = parse_settings(stored)
        if faults:
            notice = _("{path} has a bad setting, now back at its default ({faults}).")
            folder.set_aside(self._path, notice.format(path=self._path, faults="; ".join(faults[:3])))
            self._write(stored | as_json(self.now))

    def save(self, settings: Settings) -> None:
        """Only what has changed is written, so another copy's changes and unknown keys stay."""
        before, self.now = self.now, settings
        names = (field.name for field in fields(settings))
        self._unsaved |= {name for name in names if getattr(settings, name) != getattr(before, name)}
        if self._unsaved:
            ours = as_json(settings)
            self._write(ours | self._stored() | {key: ours[key] for key in self._unsaved})

    def _stored(self) -> dict[str, Any]:
        if is_there(self._path) and not self._folder.is_damaged(self._path):
            try:
                # Unknown keys are written back, and may grow in the writing, so there can be no limit.
                data = {"format": FORMAT} | read_object(self._path, limited=False)
                check_format(data, FORMAT)
                return data
            except BadFile as error:
                self._folder.refuse(self._path, error)
        return {}

    def _write(self, data: dict[str, Any]) -> None:
        with self._folder.saving():
            self._folder.write(self._path, as_text(data))
            self._unsaved.clear()
