"""Lists as people really have them."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish._base.jobs import finish
from gofish._base.language import using
from gofish._decks.cells import lines_of
from gofish._decks.draft import BadSource, Progress, joined_to
from gofish._decks.guessing import reading_with, ways_to_read
from gofish._decks.reading import Unit, read
from gofish._decks.sources import read_sources
from tests.decks.conftest import SAMPLES, deck_of

WORDS = ["night", "light", "high", "right", "sigh", "bright"]
PAIRS = [
    ("Bär", "bear"),
    ("Öl", "oil"),
    ("12", "6×2"),
    ("Maus", "mouse"),
    ("Esel", "donkey"),
    ("Eis", "ice cream"),
]


SEVEN = "kite=Drachen spoon=Löffel ladder=Leiter pillow=Kissen candle=Kerze bucket=Eimer mirror=Spiegel"


def read_list(text):
    return read(lines := lines_of(text), ways_to_read(lines)[0])


def sets_of(text):
    return [each.words for each in read_list(text).sets]


def from_file(path):
    """The deck, its notes, and whether a question would be asked."""
    lines = finish(read_sources([path], Progress()))
    ways = ways_to_read(lines)
    draft = read(lines, ways[0])
    deck, notes = joined_to(deck_of(name=draft.name), draft)
    return deck, " ".join(notes), len(ways) > 1


@pytest.fixture
def saved_as(tmp_path):
    def saved_as(data):
        (tmp_path / "list.txt").write_bytes(data)
        return from_file(tmp_path / "list.txt")

    return saved_as


@pytest.mark.parametrize(
    "file",
    [
        "pairs-dash.txt",
        "pairs-colon.txt",
        "quizlet-semicolon-rows.txt",
        "anki-export.txt",
        "five-columns.csv",
        "unknown-header.csv",
        "one-long-line.csv",
    ],
)
def test_the_seven_pairs_however_they_are_written(file):
    deck, _notes, asks = from_file(SAMPLES / "lists" / file)
    assert (" ".join("=".join(each.words) for each in deck.ready_sets), asks) == (SEVEN, False)


@pytest.mark.parametrize(
    ("file", "name", "count", "last", "note"),
    [
        ("german-excel.csv", "", 7, ("Igel", "hedgehog"), ""),
        ("spellings.txt", "Week 4 spellings", 7, ("Night",), ""),
        ("tables.tsv", "", 6, ("30", "6×5", "10×3"), "The heading “Answer, Sum, Sum” was dropped."),
        ("pairs-equals-with-comma.txt", "", 8, ("Sofa, Couch", "settee"), "Split at “=”."),
        ("pairs-dash-long.txt", "", 8, ("a pair of reading glasses", "eine neue Lesebrille"), ""),
        ("sums-equals.txt", "", 6, ("9 - 3", "6"), ""),
        ("alternating-lines.txt", "", 6, ("el año", "year"), ""),
        ("semicolons-in-meanings.csv", "", 8, ("hoja", "leaf; sheet"), ""),
        ("extra-columns.csv", "", 7, ("bucket", "Eimer"), "Columns left out: 3 (noun), 4 (1)."),
        ("group-column.csv", "", 12, ("come",), ""),
        ("title-over-capitals.txt", "Kitchen", 6, ("LADLE",), ""),
        ("newsletter.txt", "Sight words", 7, ("there",), ""),
        ("markdown-sections.md", "Room words", 7, ("lamp",), ""),
        ("words-then-pairs.txt", "", 17, ("ate", "eight"), ""),
        ("wrapped-commas.txt", "", 12, ("come",), ""),
        ("case-matters.csv", "", 10, ("Kerze", "candle"), ""),
        ("sums.txt", "", 8, ("9-3", "6"), ""),
        ("shared-meanings.txt", "", 10, ("una vez", "once"), ""),
        (
            "mac-roman.csv",
            "",
            6,
            None,
            "its encoding is a guess. If any letters look wrong, save it as UTF-8",
        ),
    ],
)
def test_lists_as_people_have_them_meet_no_question(file, name, count, last, note):
    deck, notes, asks = from_file(SAMPLES / "lists" / file)
    assert (deck.name, len(deck.sets), asks) == (name or file.split(".")[0], count, False)
    assert note in notes and last in (deck.sets[-1].words, None)


def test_a_time_a_sum_and_a_hyphen_are_no_separators():
    for lines in (["9:00", "10:30", "1:15"], ["5 - 2", "7 - 1", "9 - 4"], ["ice-cream", "t-shirt", "yo-yo"]):
        assert sets_of("\n".join(lines)) == [(line,) for line in lines]
        assert sets_of("\n".join(f"{line} - x{n}" for n, line in enumerate(lines)))[1] == (lines[1], "x1")


@pytest.mark.parametrize("file", ["sums.txt", "shared-meanings.txt"])
@pytest.mark.parametrize("seed", range(5))
def test_sets_that_share_a_side_are_never_in_one_game_and_the_most_wanted_is(file, seed):
    deck = from_file(SAMPLES / "lists" / file)[0]
    wanted = random.Random(seed).sample(deck.sets, len(deck.sets))
    dealt = deck.for_one_game(wanted, deck.most_ranks).sets
    words = [word for each in dealt for word in each.words]
    assert len(words) == len(set(words)) == 2 * deck.most_ranks >= 12 and wanted[0] in dealt


@pytest.mark.parametrize(
    "text",
    [
        *(end.join(WORDS) + end for end in ("\n", "\r\n", "\r", " \n\n", "\t\n", ",,\n", "\u2028")),
        *(between.join(WORDS) for between in (", ", ",", "; ", "\t")),
        *(
            "\n".join(mark + word for word in WORDS)
            for mark in ("- ", "* ", "•", "•\t", "\uf0b7\t", "  ", "\u00a0", "\t")
        ),
        *(
            "\n".join(form.format(n, word) for n, word in enumerate(WORDS, 1))
            for form in ("{}. {}", "{}) {}", "{}.\t{}", "({}) {}", "{}.{}")
        ),
        "\ufeffWord\n" + "\n".join(WORDS),
        "#,Word\n" + "\n".join(f"{n},{word}" for n, word in enumerate(WORDS, 1)),
        "night\n\n" + "\n".join(WORDS[1:]),
    ],
)
def test_every_way_to_write_six_words(text):
    assert (sets_of(text), read_list(text).name) == ([(word,) for word in WORDS], "")


@pytest.mark.parametrize(
    "title", ["Week 4\n", "Week 4\n\n", "Week 4:\n", "# Week 4\n", "Week 4,,\n,,\n", "Week 4\nDue Friday\n\n"]
)
@pytest.mark.parametrize("body", ["\n".join(WORDS), ", ".join(WORDS), "\n".join(map(",".join, PAIRS))])
def test_a_title_names_the_deck(title, body):
    assert (read_list(title + body).name, sets_of(title + body)) == ("Week 4", sets_of(body))


@pytest.mark.parametrize("first", ["answer", "ice cream", "-3", "1.5"])
def test_a_first_word_that_only_looks_like_a_heading_or_a_bullet_is_kept(first):
    assert sets_of("\n".join([first, *WORDS]))[0] == (first,)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_spreadsheet_in_any_encoding(saved_as, encoding, mark):
    deck, notes, _asks = saved_as(
        "\r\n".join(map(mark.join, [("German", "English"), *PAIRS])).encode(encoding)
    )
    assert ([each.words for each in deck.sets], deck.languages) == (PAIRS, ("de", "en"))
    assert ("is a guess" in notes) is (encoding == "cp1252")


def test_ukrainian_from_excel(saved_as):
    with using("uk"):
        assert saved_as("кіт;cat\r\nїжак;hedgehog".encode("cp1251"))[0].sets[1].words == ("їжак", "hedgehog")


def test_commas_in_a_phrase_survive_quotes_and_other_marks():
    wanted = [("Hello, you", "Hallo"), ("1,5", 'say "hi"')]
    assert (
        sets_of('Hello, you;Hallo\n1,5;say "hi"')
        == sets_of('"Hello, you", Hallo\n"1,5", "say ""hi"""')
        == wanted
    )


def test_only_an_exact_repeat_is_dropped_and_a_long_list_gives_its_first_500(saved_as):
    deck, notes, _asks = saved_as(b"bank,Bank\nbank,Ufer\nBank,bank\nbank,Bank")
    assert len(deck.sets) == 3 and notes.endswith("Dropped, as it is there already: bank.")
    deck, notes, _asks = saved_as(b"\n".join(b"w%d" % n for n in range(9000)))
    assert (len(deck.sets), deck.sets[-1].name) == (500, "w499") and "only the first are kept" in notes


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words"),
        (b"a\n" * 3_000_000, "far too long"),
        ((SAMPLES / "lists/polish-cp1250.csv").read_bytes(), "encoding .* save it as UTF-8"),
        (b"PK\x03\x04" + bytes(99), "a document or a spreadsheet"),
        (b"%PDF-1.4\n", "not a list"),
        (bytes(range(256)), "not a list|not text"),
        (b'{"deck": []}', "not a list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_or_no_list_is_refused_with_its_cause(saved_as, data, cause):
    with pytest.raises(BadSource, match=cause):
        saved_as(data)


@given(st.text(' \t\n,;:|=-#*"<>`[]{}/.1aBé', max_size=60))
def test_any_text_is_read_or_refused(text):
    with suppress(BadSource):
        lines = lines_of(text)
        for way in (
            *ways_to_read(lines),
            *(reading_with(lines, mark, unit) for mark in ",|\n" for unit in Unit),
        ):
            assert all(each.words and len(each.sides) <= 4 for each in read(lines, way).sets)


def test_a_table_copied_from_a_chat_and_a_header_with_one_unusual_column():
    table = (
        "```\n| Word | Meaning | Remarks |\n|---|:--|---|\n"
        + "".join(f"| {a} | {b} | |\n" for a, b in PAIRS)
        + "```"
    )
    assert sets_of(table) == PAIRS


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("Word,German explanation,English translation,Example sentence", "{0},a {0} is,{1},See the {0}"),
        ("german,english,example_de,example_translation", "{0},{1},Ein {0}.,A {1}."),
        ("German,English\nNouns,", "{0},{1}"),
        ("german,english,correct,wrong", "{0},{1},0,1"),
        ("", "das,{0},{1}"),
    ],
)
def test_examples_counters_and_articles_make_no_cards(head, line):
    assert sets_of("\n".join([head, *(line.format(*pair) for pair in PAIRS)])) == PAIRS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            "10,ten,zehn 20,twenty,zwanzig 30,thirty,dreißig 40,forty,a 50,fifty,b 60,sixty,c",
            ("10", "ten", "zehn"),
        ),
        ("2,two 3,three 4,four 5,five 6,six 7,seven", ("2", "two")),
        ("he/she his/her am/is has/have go/goes do/does", ("he/she",)),
        ("Yes,_please Good_morning Thank_you No,_thanks See_you Hello,_you Goodbye", ("Yes, please",)),
        ("1,000", ("1,000",)),
    ],
)
def test_numerals_slashes_and_commas_that_belong_to_a_card_stay_on_it(text, first):
    assert sets_of(text.replace(" ", "\n").replace("_", " "))[0] == first
