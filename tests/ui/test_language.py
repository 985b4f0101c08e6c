"""All that is drawn or announced goes through gettext, and nothing depends on what it says."""

import random
import re
from gettext import NullTranslations

from gofish import Game, ai
from gofish._language import using
from gofish._rules.cast import CAST
from tests.packs import NAMES
from tests.ui.conftest import Listener
from tests.ui.tour import tour


class Shouting(NullTranslations):
    """A language in capitals, so that a small letter has not been translated."""

    def gettext(self, message):
        return re.sub(r"\{.*?\}|([^{]+)", lambda part: part[0].upper() if part[1] else part[0], message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


def test_every_screen_is_translated_and_nothing_stored_is(start, home, monkeypatch):
    listener, drawn = Listener(), set()
    with using(Shouting()):
        game = start()
        game.app.services.reader._service = listener
        find = game.widget
        monkeypatch.setattr(game, "widget", lambda name: find(name.upper() if type(name) is str else name))
        game.after_frame = lambda: drawn.update(game.texts)
        for _ in tour(game):
            drawn.update(widget.spoken for widget in game.app.top.widgets())
    names = "|".join((*NAMES, "Skipper", *(each.name for each in CAST), "Minnow", "http"))
    assert len(drawn) > 300 and len(listener.heard) > 100
    assert [text for text in (*drawn, *listener.heard) if re.search("[a-z]", re.sub(names, "", text))] == []
    stored = [path for path in home.rglob("*.json*") if path.name != "phones.json"]
    assert len(stored) > 4
    assert [path for path in stored if re.search("[A-Z]{3}|Classic", path.read_text(encoding="utf-8"))] == []


def test_a_widgets_id_is_its_own_and_the_same_in_any_language(start):
    game = start()
    for screen in tour(game):
        ids = [widget.id for widget in game.app.top.widgets()]
        with using(Shouting()):
            assert [widget.id for widget in game.app.top.widgets()] == ids, screen
        assert len(set(ids)) == len(ids), screen


def test_the_librarys_reasons_stay_english():
    with using(Shouting()):
        assert "seat" in ai.choose(Game(2).view(0), "hard", random.Random(1)).reason
