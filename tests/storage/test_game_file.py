"""Reading saved games: the released samples, re-saved files and damaged ones."""

import json
import random
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish import Ask, Rank, Rules
from gofish._base.names import clean_name
from gofish._family.settings import Settings, little_lineup, next_lineup
from gofish._rules import deals
from gofish._rules.kinds import CLASSIC, KINDS, LITTLE_ONES
from gofish._rules.seats import Avatar, Level, Seat
from gofish._storage.game_file import dumps, read_game
from gofish._storage.reading import BadFile
from gofish._storage.settings import parse_settings
from tests.packs import PAIRS, as_of_now, saved_game

SAMPLES = Path(__file__).parents[1] / "samples"
BARE = (SAMPLES / "game-1-bare.json").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "game.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return read_game(tmp_path / "game.json")

    return read


def test_format_1_with_only_the_required_keys():
    saved = read_game(SAMPLES / "game-1-bare.json")
    assert (saved.rules, saved.dealer, saved.asks[0]) == (Rules(strict_books=True), 1, Ask(1, Rank("10")))
    assert [(seat.name, seat.level) for seat in saved.seats] == [("Zoë", None), ("Pike", "hard")]
    assert saved.replayed().view(None).hand_sizes == (9, 6)


def test_format_1_with_every_key():
    saved = read_game(SAMPLES / "game-1.json")
    assert saved.seats[0] == Seat("Zoë", None, "mermaid", helper=True)
    assert (saved.started, saved.kind is LITTLE_ONES, saved.tally) == (
        "2026-03-01T10:00:00.000001+00:00",
        True,
        (2, 0, 1),
    )
    assert saved.is_finished and sum(saved.replayed().view(None).scores) == 16


def test_what_is_written_reads_back_whole(read):
    saved = saved_game("human", "easy", "expert", rules=PAIRS, asks=12)
    assert read(dumps(saved).encode()) == saved


@pytest.mark.parametrize(
    "resaved",
    [
        BARE.encode("utf-8-sig"),
        BARE.encode("utf-16"),
        BARE.encode("utf-16-be"),
        BARE.replace("\n", "\r\n").encode(),
        BARE.lower().replace("zoë", "Zoë").replace("pike", "Pike").encode(),
        BARE.replace("hard", "Hard").replace('"rank": "10"', '"Rank": 10').encode(),
        BARE.replace('"dealer"', '"notes": {"a": [1]}, "dealer"')
        .replace('"player"', '"age": 4, "player"')
        .encode(),
        BARE.replace('"human"', '" Human "').replace('"format": 1', '" format ": 1.0').encode(),
        BARE.replace('"dealer": 1', '"dealer": 1e0')
        .replace('"target": 1', '"target": 1.0')
        .replace('"10"}', "10.0}")
        .encode(),
    ],
)
def test_a_resaved_file_reads_the_same(read, resaved):
    assert read(resaved) == read(BARE.encode())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2 needs a newer"),
        ({"format": "1"}, '"format" must be'),
        ({"format": 1.5}, '"format" must be'),
        ({"format": None}, '"format" must be'),
        ({"dealer": float("nan")}, '"dealer" must be a whole number, not nan'),
        ({"rules": {"jokers": True}}, "'jokers' is unknown"),
        ({"rules": {"book_size": 3}}, "book_size must be 2 or 4"),
        ({"seats": [{"name": "A", "player": "human"}]}, "2 to 5 seats"),
        (
            {"seats": [{"name": "A", "player": "human"}, {"name": "B", "player": "genius"}]},
            "seat 1 .*'genius'",
        ),
        ({"dealer": 2}, "dealer must be a seat"),
        ({"deck": ["AS"] * 52}, "AS twice"),
        ({"deck": ["1X"]}, "'1X' is not a card"),
        ({"asks": None}, '"asks" must be a list'),
        ({"asks": [{"target": 1, "rank": "10"}, {"target": 1, "rank": "K"}]}, "ask 2 .* holds no K"),
        ({"asks": [{"target": True, "rank": "10"}]}, "ask 1 .* no seat True"),
    ],
)
def test_a_damaged_game_is_refused_by_cause(read, change, cause):
    with pytest.raises(BadFile, match=cause):
        read(json.loads(BARE) | change)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "JSON object"),
        (BARE.encode("cp1252"), "not UTF-8"),
        (BARE.encode()[:90], "not valid JSON .line 4"),
        (b'{"dealer": 0, "Dealer": 1}', "twice"),
        (b'{"format": ' + b"9" * 9000 + b"}", "too long"),
        (b"[" * 900_000, "nested"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, "nested"),
        (b" " * 9_000_000, "over 4 MB"),
    ],
    ids=range(9),
)
def test_a_hostile_file_is_refused_in_little_memory(read, data, cause):
    tracemalloc.start()
    with pytest.raises(BadFile, match=cause):
        read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8_000_000


JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**30,
    1.5,
    float("nan"),
    "",
    "A",
    "é\ud800\x1b",
    [],
    [[]],
    [None],
    {},
    {"a": 1},
]


def mangled(data, rng):
    if not isinstance(data, dict | list) or not data or rng.random() < 0.15:
        return rng.choice(JUNK)
    data = data.copy()
    key = rng.choice(list(data)) if isinstance(data, dict) else rng.randrange(len(data))
    if rng.random() < 0.15:
        del data[key]
    else:
        data[key] = mangled(data[key], rng)
    return data


def test_a_fuzzed_game_loads_or_gets_one_clear_line(read):
    rng, whole, refusals = random.Random(1), (SAMPLES / "game-1.json").read_bytes(), set()
    for number in range(2500):
        place = rng.randrange(len(whole))
        torn = whole[:place] + rng.randbytes(rng.randrange(3)) + whole[place + rng.randrange(9) :]
        try:
            saved = read(mangled(json.loads(whole), rng) if number % 2 else torn)
        except BadFile as error:
            refusals.add(str(error))
        else:
            assert read(dumps(saved).encode()) == saved
    assert len(refusals) > 100
    assert all(cause.isprintable() and 10 < len(cause) < 160 for cause in refusals)


def test_fuzzed_settings_lose_only_what_is_bad():
    rng, whole = random.Random(1), as_of_now(json.loads((SAMPLES / "settings-1.json").read_bytes()))
    good = parse_settings(whole)[0]
    for key in [key for key in whole if key != "format"] * 60:
        settings, faults = parse_settings(whole | {key: mangled(whole[key], rng)})
        assert all(
            getattr(settings, other) == getattr(good, other) for other in whole.keys() - {key, "format"}
        )
        assert all(fault.isprintable() for fault in faults)


@given(
    st.lists(st.text() | st.sampled_from(["pebble", "Pebble", "PIKE", "x" * 30]), min_size=2, max_size=5),
    st.sampled_from(list(KINDS.values())),
)
def test_any_table_that_can_be_dealt_reads_back_with_the_same_names(tmp_path_factory, names, kind):
    seats = tuple(Seat(clean_name(name) or "Zoë") for name in names)
    path = tmp_path_factory.getbasetemp() / "names.json"
    for lineup in (next_lineup(Settings(game=kind, seats=seats)), little_lineup(Settings(), seats[0])):
        saved = deals.new_deal(lineup)
        path.write_text(dumps(saved), encoding="utf-8")
        assert read_game(path) == saved


def test_a_child_called_pip_is_not_seated_with_the_computer_of_that_name():
    settings = Settings(seats=(Seat("pip"), Seat("Pike", Level.MEDIUM, Avatar.GULL)))
    assert little_lineup(settings, settings.seats[0]).names == ("pip", "Bobo")


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800", "\uffa0\u115f\u1160", "\ufe0f", "\u0301\u200d", "\u034f", "\u00a0\u200b"]
)
def test_a_name_with_nothing_to_see_is_no_name(blank):
    assert clean_name(blank) == ""
    assert clean_name(f"{blank}A").endswith("A")


def test_a_file_with_too_many_asks_is_refused_before_any_is_played(read):
    with pytest.raises(BadFile, match="more than 20000 asks"):
        read(json.loads(BARE) | {"asks": [None] * 20_001})


@pytest.mark.parametrize(
    ("stored", "kind"),
    [
        ({"kind": " Little-Ones"}, LITTLE_ONES),
        ({"little_ones": True}, LITTLE_ONES),
        ({}, CLASSIC),
        ({"kind": "minnows"}, CLASSIC),
        ({"kind": ["snap"]}, CLASSIC),
    ],
)
def test_a_saves_kind_is_its_key_unless_that_is_missing_unknown_or_against_its_rules(read, stored, kind):
    assert (saved := read(json.loads(BARE) | stored)).kind is kind
    assert json.loads(dumps(saved))["kind"] == kind.key


@pytest.mark.parametrize(
    "pasted",
    [
        "\x1b[32mZoë\x1b[0m",
        "\x1b[1;38;2;0;200;0mZoë\x1b(B\x1b[m",
        "\x9b32mZoë",
        "\x1b]8;;file:///zoe\x1b\\Zoë\x1b]8;;\x07",
    ],
)
def test_a_name_pasted_from_a_terminal_loses_its_codes_whole(pasted):
    assert clean_name(pasted) == "Zoë"
