from pathlib import Path

import pytest
from PIL import Image

from gofish._rules.deck import Deck, new_set
from tests.phones.conftest import party  # noqa: F401
from tests.ui.conftest import start  # noqa: F401

SAMPLES = Path(__file__).parents[1] / "samples"
RELATIVES = ("Grandma", "Uncle Raj", "Mia", "Dad", "Rex", "Zoë")


def deck_of(*lines, key="0abc", name="Week 4"):
    return Deck(key, name, tuple(new_set(*line.split(",")) for line in lines))


GERMAN = deck_of("dog,Hund", "cat,Katze", "mouse,Maus", "bear,Bär", "owl,Eule", "hedgehog,Igel", "fox,Fuchs")


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "Family").mkdir()
    for number, name in enumerate(RELATIVES):
        Image.new("RGB", (900, 700), (40 * number, 200, 90)).save(folder / f"{name}.jpg")
    return folder
