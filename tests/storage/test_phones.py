"""The file that lets phones back in."""

import json
from pathlib import Path

import pytest

from gofish._storage.folder import Folder
from gofish._storage.phones import PhoneStore

SAMPLE = (Path(__file__).parents[1] / "samples" / "phones-1.json").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    folder = Folder(tmp_path)

    def read(text, encoding="utf-8"):
        (tmp_path / "phones.json").write_text(text, encoding=encoding)
        return PhoneStore(folder)

    yield read
    folder.close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole(read, encoding):
    store = read(SAMPLE, encoding)
    assert store.port == 41873
    assert store.is_key("sample-key-0123456789a")
    assert store.holder_of("sample-secret-01234567") == "zoë"
    assert store.holder_of("sample-secret-89abcdef") == "guest:guest"


@pytest.mark.parametrize("weak", ["", "1234", None, 7])
def test_a_key_or_secret_that_could_be_guessed_lets_nobody_in(read, weak):
    store = read(json.dumps(json.loads(SAMPLE) | {"key": weak, "secrets": {"zoë": weak}}))
    assert not store.is_key(str(weak))
    assert store.holder_of(str(weak)) is None


def test_a_damaged_file_is_kept_and_named(read, tmp_path):
    assert not read(SAMPLE[:40]).secrets
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("damaged-*phones.json")] == [
        SAMPLE[:40]
    ]
