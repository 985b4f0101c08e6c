"""Lists as people really have them."""

import pytest

from gofish._base.jobs import finish
from gofish._base.language import using
from gofish._decks.draft import BadSource, Progress, joined_to
from gofish._decks.lists import as_line, decoded, read_list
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


def sets_of(text):
    return [each.words for each in read_list(text).sets]


@pytest.mark.parametrize(
    ("file", "name", "count", "last", "note"),
    [
        ("german-excel.csv", "german-excel", 7, ("Igel", "hedgehog"), ""),
        ("spellings.txt", "Week 4 spellings", 6, ("bright",), "Dropped, as it is there already: Night."),
        ("tables.tsv", "tables", 6, ("30", "6×5", "10×3"), "The heading “Answer, Sum, Sum” was dropped."),
    ],
)
def test_three_real_lists(file, name, count, last, note):
    draft = finish(read_sources([SAMPLES / "lists" / file], Progress()))
    sets = joined_to(deck_of(), draft).sets
    assert (draft.name, len(sets), sets[-1].words, "".join(draft.notes)) == (name, count, last, note)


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
def test_a_spreadsheet_in_any_encoding(encoding, mark):
    assert (
        sets_of(decoded("\r\n".join(map(mark.join, [("German", "English"), *PAIRS])).encode(encoding)))
        == PAIRS
    )


def test_ukrainian_from_excel():
    with using("uk"):
        assert sets_of(decoded("кіт;cat\r\nїжак;hedgehog".encode("cp1251"))) == [
            ("кіт", "cat"),
            ("їжак", "hedgehog"),
        ]


def test_commas_in_a_phrase_survive_quotes_other_marks_and_mending():
    wanted = [("Hello, you", "Hallo"), ("1,5", 'say "hi"')]
    assert sets_of('Hello, you;Hallo\n1,5;say "hi"') == sets_of("\n".join(map(as_line, wanted))) == wanted


def test_a_word_is_in_one_set_only_and_a_capital_and_its_small_letter_both_stay():
    draft = read_list("A,a\nbank,Bank\nshore,bank,Ufer\nBANK,x")
    assert [each.words for each in joined_to(deck_of(), draft).sets] == [
        ("A", "a"),
        ("bank", "Bank"),
        ("shore", "Ufer"),
    ]
    assert draft.notes == ["Dropped, as it is there already: bank, BANK."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words"),
        (b"a\n" + b"b" * 41, "on line 2, .* is over 40 characters"),
        (b"a,b\nc,d,e,f,g\n", "line 2 has more than 4 things"),
        (b"\n".join(b"w%d" % n for n in range(501)), "up to 500 sets"),
        (b"a\n" * 300_000, "far too long"),
        (b"PK\x03\x04" + bytes(99), "a document or a spreadsheet"),
        (b"%PDF-1.4\n", "not a list"),
        (bytes(range(256)), "not a list"),
        (b'{"deck": []}', "not a list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_past_a_limit_or_no_list_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "list.txt").write_bytes(data)
    with pytest.raises(BadSource, match=cause):
        joined_to(deck_of(), finish(read_sources([tmp_path / "list.txt"], Progress())))


def test_a_table_copied_from_a_chat_and_a_header_with_one_unusual_column():
    table = (
        "```\n| Word | Meaning | Remarks |\n|---|:--|---|\n"
        + "".join(f"| {a} | {b} | |\n" for a, b in PAIRS)
        + "```"
    )
    assert sets_of(table) == PAIRS
