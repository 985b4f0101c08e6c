"""What lets a phone back in after a restart. Only the user may read this file."""

import secrets
from pathlib import Path
from typing import Any

from gofish._storage.folder import Folder
from gofish._storage.reading import as_text, check_format, read_object

FORMAT = 1
_MOST_KEPT = 200  # the limit on stored secrets, and on notes of who played
_BYTES = 16  # 128 bits
_LENGTH = len(secrets.token_urlsafe(_BYTES))


class PhoneStore:
    def __init__(self, folder: Folder) -> None:
        # A second copy of the game is another table, with a port and phones of its own.
        self._folder, self._path = folder, folder.own_file("phones")
        self._is_saved = True
        stored = folder.read(self._path, _read) or {}
        key, port, held = stored.get("key"), stored.get("port"), stored.get("secrets")
        self.key: str = str(key) if _is_strong(key) else secrets.token_urlsafe(_BYTES)
        self.port: int = port if type(port) is int and 0 < port < 65536 else 0
        # For whoever holds a seat on a phone, that phone's secret.
        self.secrets: dict[str, str] = (
            {who: secret for who, secret in held.items() if _is_strong(secret)}
            if isinstance(held, dict)
            else {}
        )
        played = stored.get("played")
        # Which holder has had a phone in which game, the latest last.
        self._played: list[str] = (
            [each for each in played if isinstance(each, str)] if isinstance(played, list) else []
        )

    def has_played(self, who: str, game: str) -> bool:
        return f"{game} {who}" in self._played

    def note_playing(self, who: str, game: str) -> None:
        if not self.has_played(who, game):
            self._played = [*self._played, f"{game} {who}"][-_MOST_KEPT:]
            self.save()

    def release(self, who: str, game: str) -> None:
        """The seat is anybody's to take again."""
        self._played = [each for each in self._played if each != f"{game} {who}"]
        self.secrets.pop(who, None)
        self.save()

    def pass_on(self, old: str, new: str) -> None:
        """Move the secret of holder `old` to holder `new`, so that the same phone keeps the seat."""
        if old != new and old in self.secrets:
            self.secrets[new] = self.secrets.pop(old)
            self.save()

    def is_key(self, given: str) -> bool:
        return is_same(given, self.key)

    def holder_of(self, given: str) -> str | None:
        return next((who for who, secret in self.secrets.items() if is_same(given, secret)), None)

    def issue(self, who: str) -> str:
        others = [each for each in self.secrets.items() if each[0] != who][1 - _MOST_KEPT :]
        self.secrets = {**dict(others), who: secrets.token_urlsafe(_BYTES)}
        self.save()
        return self.secrets[who]

    def restore(self, who: str, secret: str) -> None:
        self.secrets[who] = secret
        self.save()

    def revoke(self, *holders: str) -> None:
        if [self.secrets.pop(who) for who in holders if who in self.secrets]:
            self.save()

    def save(self) -> None:
        data = {
            "format": FORMAT,
            "key": self.key,
            "port": self.port,
            "secrets": self.secrets,
            "played": self._played,
        }
        self._is_saved = False
        with self._folder.saving():
            self._folder.write(self._path, as_text(data), private=True)
            self._is_saved = True

    def try_again(self) -> None:
        if self._folder.is_unread(self._path):
            # The read lets the file be written again. Its old key is ignored: phones have the new one.
            self._folder.read(self._path, _read)
        if not self._is_saved:
            self.save()


def _read(path: Path) -> dict[str, Any]:
    check_format(data := read_object(path), FORMAT)
    return data


def is_same(given: str, secret: str) -> bool:
    """Compare in constant time, so that timing does not reveal how much of a guess was right."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _is_strong(value: object) -> bool:
    return isinstance(value, str) and value.isascii() and len(value) >= _LENGTH
