"""A player's own bot, in the arena and at the table."""

import json
import random
import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from gofish import Denied, Game, Rules
from gofish._base.catalogues import catalogue
from gofish._base.jobs import finish
from gofish._base.language import using
from gofish._cli import main
from gofish._controller.review import review_steps
from gofish._rules.seats import bot_seat
from gofish._storage.game_file import dumps, read_game
from gofish._text.story import Story
from gofish._ui.screens.dialog import Dialog
from gofish.ai import _bots
from gofish.ai._bots import Bot
from gofish.ai._players import Circling, PlayerFault
from tests.packs import saved_game

STEPS = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8"), re.DOTALL
)
SHORT = Rules(ranks=6, hand_size=3)


@pytest.fixture
def mine(tmp_path):
    def mine(source):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        return tmp_path / "mine.py"

    return mine


@pytest.mark.long
def test_each_step_of_the_manual_plays_better_and_the_second_beats_medium(mine, capsys):
    rows = []
    for source in STEPS:
        assert main(["arena", str(mine(source)), "medium", "medium", "--games", "240"]) == 0
        rows.append(capsys.readouterr().out.splitlines()[2].split())
    shares = [float(row[-4]) for row in rows]
    print(rows)
    assert len(STEPS[0].splitlines()) == 5 and shares == sorted(shares) and shares[1] > 1 / 3
    assert float(rows[-1][-3]) > 1 / 3


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def ask(view, rng):\n    return 1 / 0", "ZeroDivisionError: division by zero, at line 2"),
        ("def ask(view, rng):\n    raise SystemExit('a\\nb')", "SystemExit"),
        ("def ask(view, rng):\n    pass", "returned None"),
        (
            "from gofish import Ask\ndef ask(view, rng):\n    return Ask(view.seat, view.hand[0].rank)",
            "not allowed: seat 0 cannot ask itself",
        ),
        (
            "from gofish import Ask, Game\ndef ask(view, rng):\n    Game(2).play(Ask(9, view.hand[0].rank))",
            "IllegalAsk: there is no seat 9, at line 3",
        ),
        ("def ask(view, rng):\n    while True: pass", "no answer"),
        ("import os\ndef ask(view, rng):\n    os._exit(3)", "stopped running"),
        ("def ask(view, rng:", "SyntaxError"),
        ("answer = 42", "no function ask"),
    ],
)
def test_a_fault_ends_the_arena_with_one_line(mine, capfd, monkeypatch, source, cause):
    monkeypatch.setattr(_bots, "TO_ASK", 0.3 if cause == "no answer" else 5)
    assert main(["arena", str(mine(source)), "easy", "--games", "2"]) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1) and "mine.py: " in err and cause in err


@pytest.mark.long
def test_a_bot_that_goes_round_in_circles_forfeits_that_game_and_the_run_goes_on(mine, capfd):
    file = str(mine("def ask(view, rng):\n    return view.legal_asks[0]"))
    assert main(["arena", *[file] * 4, "--deal-all", "--turn-to-asked", "--games", "4"]) == 0
    out = capfd.readouterr().out
    assert re.search(r"mine.py forfeited \d games? by going round in circles", out) and "95%" in out


def test_a_bot_that_went_round_in_circles_plays_on_once_it_is_mended(mine):
    view = Game(5, rules=Rules(deal_all=True)).view(0)
    miss = view.legal_asks[0]
    view = replace(view, history=(*view.history, *[Denied(miss.target, 0, miss.rank)] * 200))
    with closing(Bot(mine("def ask(view, rng):\n    return view.legal_asks[0]"))) as bot:
        with pytest.raises(Circling):
            finish(bot(view, random.Random(0)))
        mine("def ask(view, rng):\n    return view.legal_asks[-1]")
        assert finish(bot(view, random.Random(0))) == view.legal_asks[-1]


def test_the_whole_of_a_fault_is_in_the_players_language(mine):
    source = "from gofish import Ask\ndef ask(view, rng):\n    return Ask(0, view.hand[0].rank)"
    with closing(Bot(mine(source))) as bot, using("es"), pytest.raises(PlayerFault) as fault:
        finish(bot(Game(2).view(0), random.Random(0)))
    assert catalogue("es").gettext("seat {seat} cannot ask itself").format(seat=0) in str(fault.value)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_bot_saved_as_utf_16_is_told_so(mine, capfd, encoding):
    (file := mine("")).write_text(STEPS[0], encoding=encoding)
    assert main(["arena", str(file), "easy", "--games", "2"]) == 2
    assert "saved as UTF-16" in capfd.readouterr().err


def test_kept_games_are_the_ones_that_were_scored_and_can_be_reviewed(mine, tmp_path, capfd):
    keep = ["--keep", str(tmp_path / "kept")]
    assert main(["arena", str(mine(STEPS[0])), "hard", "--ranks", "6", "--games", "4", *keep]) == 0
    share = float(capfd.readouterr().out.splitlines()[2].split()[-4])
    files = sorted((tmp_path / "kept").iterdir())
    winners = [
        [saved.lineup.names[seat] for seat in saved.replayed().winners] for saved in map(read_game, files)
    ]
    assert len(files) == 4 and sum(names.count("mine") / len(names) for names in winners) / 4 == share
    assert main(["review", str(files[0])]) == 0 and "mine: " in capfd.readouterr().out
    assert main(["replay", str(files[0])]) == 0 and "mine (bot)" in capfd.readouterr().out


def test_a_bot_is_seated_by_its_face_and_a_stand_in_takes_over_when_it_fails(start, mine, home):
    source = "def ask(view, rng, left=[0]):\n    return view.legal_asks[left.pop()]"
    game = start()
    with closing(Bot(mine(source))) as bot:
        game.app.controller.bots = {"mine": bot}
        game.choose("Players", "Pip", "Mango", ("bot", "mine"), "Deal")
        game.play_out()
        assert isinstance(game.app.top, Dialog) and any(
            "IndexError: pop from empty list, at line 2" in text for text in game.texts
        )
    assert read_game(home / "current.json").results[1].asks == 1
    assert "mine.py" not in (home / "current.json").read_text(encoding="utf-8")
    game.choose("Use a stand-in")
    game.play_out()
    saved = read_game(home / "current.json")
    assert saved.is_finished and not any(
        "reason" in step.note.text
        for step in review_steps(saved.lineup, saved.moves(), Story(saved.lineup.names))
    )


def test_opening_a_saved_game_never_runs_code(start, mine, tmp_path, monkeypatch):
    monkeypatch.chdir(mine("open('ran', 'w')").parent)
    saved = saved_game("human", "medium", rules=SHORT)
    data = json.loads(dumps(replace(saved, seats=(saved.seats[0], bot_seat("mine")), dealer=0)))
    data["seats"][1] |= {"name": "mine.py", "file": "mine.py"}
    (tmp_path / "game.json").write_text(json.dumps(data))
    game = start(read_game(tmp_path / "game.json"))
    assert any("started without it" in text for text in game.texts) and not (tmp_path / "ran").exists()
    game.choose("Save and leave")
    assert "Continue" in game.texts
