"""The `deck` commands: photos in, and paper and shared files out."""

import base64
import errno
import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pillow_heif
import pypdfium2
import pytest
from PIL import Image, ImageOps

from gofish import Rules
from gofish._cli import main
from gofish._rules.deck import new_set
from gofish._storage.game_file import dumps, read_game
from gofish._storage.stores import Stores
from tests.decks.conftest import GERMAN, RELATIVES, SAMPLES
from tests.packs import saved_game

Image.new("RGB", (8, 8)).save(png := io.BytesIO(), "PNG")
A_PNG = base64.b64encode(png.getvalue()).decode()


@pytest.fixture
def run(capsys, home):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return "".join(capsys.readouterr())

    return run


def own(run):
    return {
        deck["name"]: deck["sets"]
        for deck in json.loads(run("deck", "list", "--json"))["decks"]
        if not deck["shipped"]
    }


def kept(home, name):
    (file,) = home.glob("decks/*/deck.json")
    (found,) = (
        each for each in json.loads(file.read_bytes())["sets"] if each["sides"][0].get("word", "") == name
    )
    return Image.open(io.BytesIO(file.with_name(found["sides"][1]["picture"] + ".jpg").read_bytes()))


def test_a_list_is_added_once_and_never_over_another_deck(run):
    for _ in range(2):
        assert "  Bär, bear\n" in run("deck", "add", SAMPLES / "lists/german-excel.csv", "--name", "Week 4")
    assert run("deck", "add", SAMPLES / "lists/tables.tsv", "--name", "week 4").startswith("week 4 2: 6 sets")
    assert list(own(run)) == ["week 4 2", "Week 4"]
    assert own(run)["Week 4"][0] == {"words": ["Hund", "dog"], "pictures": 0}


@pytest.mark.parametrize(
    ("file", "flags", "count", "first"),
    [
        ("sight-grid.txt", "--as words", 24, ["after"]),
        ("sight-grid.txt", "--as rows", 6, ["after", "again", "an", "any"]),
        ("rhymes-columns.tsv", "--as columns", 8, ["cat", "hat", "bat"]),
        ("five-columns.csv", "--columns 4,1", 7, ["I see a kite.", "kite"]),
    ],
)
def test_a_list_is_read_as_told(run, file, flags, count, first):
    assert "Split at" in run("deck", "add", SAMPLES / "lists" / file, *flags.split())
    (sets,) = own(run).values()
    assert (len(sets), sets[0]["words"]) == (count, first)


@pytest.mark.parametrize("columns", ["0", "2,2", "x", "9", "1,2,3,4,5"])
def test_columns_that_cannot_be_are_refused(run, columns):
    assert "--columns" in run(
        "deck", "add", SAMPLES / "lists/five-columns.csv", "--columns", columns, status=2
    )


def test_an_export_replaces_only_an_export_and_is_whole_or_not_there(
    run, home, photos, tmp_path, monkeypatch
):
    run("deck", "add", photos)
    (essay := tmp_path / "essay.pdf").write_bytes(b"%PDF-1.4 my essay")
    for action in ("export", "print"):
        assert "another file is there" in run("deck", action, "family", essay, status=2)
    assert essay.read_bytes() == b"%PDF-1.4 my essay"
    for _ in range(2):
        run("deck", "export", "family", out := tmp_path / "out")
    before = out.read_bytes(), set(tmp_path.iterdir())

    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert "No space left" in run("deck", "export", "family", out, status=2)
    next(home.rglob("*.jpg")).unlink()
    assert "1 of the deck's 6 photos" in run("deck", "export", "family", out, status=2)
    assert (out.read_bytes(), set(tmp_path.iterdir())) == before


def test_odd_photos_are_taken_from_inner_folders_and_a_cameras_name_is_no_word(
    run, home, photos, monkeypatch
):
    shutil.copytree(SAMPLES / "photos", photos / "inner")
    for name in ("IMG_1234.gif", "PXL_20260101_120000.bmp"):
        Image.new("RGB", (60, 60), (len(name), 0, 0)).save(photos / name)
    assert "Passed over" not in run("deck", "add", photos)
    words = [each["words"] for each in own(run)["Family"]]
    assert words.count([]) == 2 and ["two-images"] in words
    assert kept(home, "odd-exif").height > kept(home, "odd-exif").width


def test_a_lack_of_memory_costs_one_photo(run, photos, monkeypatch):
    Image.new("RGB", (33, 33)).save(photos / "big.png")
    resize = Image.Image.resize

    def starved(image, *more, **named):
        if image.width == 33:
            raise MemoryError
        return resize(image, *more, **named)

    monkeypatch.setattr(Image.Image, "resize", starved)
    assert "big.png (there is not enough memory for it)" in run("deck", "add", photos)


def test_too_few_sets_and_an_unknown_name_are_refused(run, tmp_path):
    (tmp_path / "few.txt").write_text("a\nb\nb\n")
    assert "only 2 sets, and a deck needs 6" in run("deck", "add", tmp_path / "few.txt", status=2)
    assert "no deck called 'few'" in run("deck", "export", "few", tmp_path / "out", status=2) + run(
        "--deck", "few", status=2
    )
    assert own(run) == {}


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "HEIC", "tiff", "avif", "jfif"])
def test_a_photo_is_turned_upright_and_kept_small_with_no_metadata(run, home, photos, suffix):
    sideways = Image.new("RGB", (1600, 1200), "blue")
    sideways.paste("red", (0, 0, 800, 1200))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A secret camera"
    if suffix == "HEIC":
        pillow_heif.from_pillow(sideways.resize((800, 600))).save(
            photos / "Aunt_Jo.HEIC", exif=exif.tobytes()
        )
    else:
        sideways.save(photos / f"Aunt_Jo.{suffix}", exif=exif, comment=b"A secret place")
    before = {path: path.read_bytes() for path in photos.iterdir()}
    run("deck", "add", photos)
    small = kept(home, "Aunt Jo")
    assert (
        small.size == (510, 680)
        and small.getpixel((250, 50))[0] > 200
        and small.getpixel((250, 600))[2] > 200
    )
    assert not small.getexif() and not any(b"secret" in path.read_bytes() for path in home.rglob("*.jpg"))
    assert before == {path: path.read_bytes() for path in photos.iterdir()}


def test_with_no_decoder_heic_photos_get_advice_and_the_rest_are_kept(run, photos, monkeypatch):
    from gofish._decks import photos as copier

    for name in ("Jo.heic", "renamed.jpg"):
        pillow_heif.from_pillow(Image.new("RGB", (64, 64))).save(photos / name)
    monkeypatch.delitem(copier.Image.OPEN, "HEIF")
    said = run("deck", "add", photos)
    assert "Jo.heic, renamed.jpg (this edition cannot read HEIC: export the photos as JPEG" in said
    assert len(own(run)["Family"]) == 6


def test_other_files_are_passed_over_with_a_word_and_odd_photos_look_right(run, home, photos):
    (photos / "notes.txt").write_text("hello")
    (photos / ".DS_Store").write_text("")
    (photos / "torn.jpg").write_bytes((photos / "Dad.jpg").read_bytes()[:300])
    Image.new("1", (8000, 7000)).save(photos / "huge.png")
    Image.new("RGBA", (50, 50)).save(photos / "clear.png")
    Image.new("I;16", (50, 50), 32768).save(photos / "grey.png")
    Image.new("CMYK", (50, 50), (255, 0, 0, 0)).save(photos / "Dad (2).jpg")
    said = run("deck", "add", photos)
    assert "Passed over: huge.png (it is over 50 megapixels), torn.jpg (it cannot be read as a photo)" in said
    assert "notes.txt" in said and "DS_Store" not in said
    assert {"words": ["Dad"], "pictures": 2} in own(run)["Family"] and len(own(run)["Family"]) == 8
    assert [kept(home, name).getpixel((9, 9)) for name in ("clear", "grey")] == [(255,) * 3, (128,) * 3]


def test_a_shared_file_carries_words_and_photos_but_not_the_leave_for_phones(run, home, photos, tmp_path):
    run("deck", "add", photos)
    (file,) = home.glob("decks/*/deck.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"photos_on_phones": True}))
    before = own(run)
    run("deck", "export", "family", tmp_path / "renamed.bin")
    shutil.rmtree(home)
    run("deck", "add", tmp_path / "renamed.bin")
    assert own(run) == before and kept(home, "Rex").getpixel((9, 9)) == pytest.approx((160, 200, 90), abs=4)
    assert not json.loads(next(home.glob("decks/*/deck.json")).read_bytes())["photos_on_phones"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sets": [{"words": ["a"], "pictures": ["../../evil"]}]}, "is not a picture"),
        (
            {"sets": [{"words": ["a"], "pictures": ["0" * 16]}], "photos": {"0" * 16: "AAAA"}},
            "missing or damaged",
        ),
        ({"sets": [{"words": ["a"], "pictures": ["0" * 16]}], "photos": []}, "missing or damaged"),
        (
            {"sets": [{"words": ["a"], "pictures": ["0" * 16]}], "photos": {"0" * 16: A_PNG}},
            "missing or damaged",
        ),
        ({"sets": [{"words": ["a"]}] * 501}, "more than 500 sets"),
        ({"sets": [{"words": [1]}]}, "set 1 must have"),
        ({"sets": [{"words": []}]}, "set 1 has no name"),
        ({"format": 3}, "needs a newer Go Fish"),
    ],
)
def test_a_bad_shared_file_writes_nothing(run, home, tmp_path, change, cause):
    (file := tmp_path / "bad.gofish").write_text(
        json.dumps(json.loads((SAMPLES / "shared-1.gofish").read_bytes()) | change)
    )
    assert cause in run("deck", "add", file, status=2) and not list(home.glob("decks/**/*"))


def test_the_samples_of_format_2_open_whole(run, home):
    shutil.copytree(SAMPLES / "decks-2", home / "decks")
    run("deck", "add", SAMPLES / "shared-2.gofish", "--name", "Again")
    with closing(stores := Stores(home)):
        first, second = (each.deck for each in stores.household.own_decks)
        assert [(each.id, each.words) for each in first.sets] == [
            (each.id, each.words) for each in second.sets
        ]
        assert (first.languages, len(first.files)) == (second.languages, len(second.files))
        assert (len(first.sets), first.languages[:2], len(first.files)) == (6, ("es", "en"), 2)
        assert all(
            stores.household.file_of(deck, name).exists() for deck in (first, second) for name in deck.files
        )


def test_the_samples_of_each_format_open(run, home):
    shutil.copytree(SAMPLES / "decks-1", home / "decks")
    run("deck", "add", SAMPLES / "shared-1.gofish", "--name", "Again")
    sets = [{"words": [name], "pictures": 1} for name in sorted(RELATIVES)]
    assert own(run) == {"Again": sets, "Family": sets}
    assert "asked Pike for “dog” cards" in run("replay", SAMPLES / "game-1-words.json")


def test_words_stay_text_in_the_terminal_and_in_any_language(run, tmp_path):
    words = ["\x1b[31m{name}", "%s | gen=x", "<b>", "{0:Gen}", "a\\n", "\u202eexe"]
    (tmp_path / "odd.txt").write_text("\n".join(words), encoding="utf-8")
    assert "\x1b" not in run("deck", "add", tmp_path / "odd.txt")
    shown = [each["words"][0] for each in own(run)["odd"]]
    assert shown == ["{name}", *words[1:5], "exe"]
    cards = GERMAN.with_sets(map(new_set, shown))
    (file := tmp_path / "game.json").write_text(
        dumps(replace(saved_game("human", "hard", rules=Rules(ranks=6, hand_size=3), asks=None), deck=cards)),
        encoding="utf-8",
    )
    assert read_game(file).deck == cards
    for language in ("en", "es", "fr", "de", "pt_BR", "uk"):
        told = run("review", file, "--language", language) + run("replay", file, "--language", language)
        assert all(word in told for word in shown) and "\0" not in told


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_deck_is_printed_with_no_display_at_poker_size_and_with_little_ink(run, tmp_path, paper, size):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")}
    command = [
        sys.executable,
        "-m",
        "gofish",
        "deck",
        "print",
        "first words",
        tmp_path / "out.pdf",
        "--paper",
        paper,
    ]
    assert subprocess.run(command, env=bare).returncode == 0
    pdf = pypdfium2.PdfDocument(tmp_path / "out.pdf")
    cards = [each.get_matrix().get()[4:] for each in pdf[0].get_objects(max_depth=0) if each.type == 5]
    across, down = (sorted({round(card[axis]) for card in cards}) for axis in (0, 1))
    assert (len(pdf), tuple(map(round, pdf[0].get_size()))) == (6, size)
    assert [[each - line[0] for each in line] for line in (across, down)] == [[0, 180, 360], [0, 252, 504]]
    page = ImageOps.grayscale(pdf[0].render().to_pil())
    assert 0.9 < page.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) / 255 < 0.99
    assert ImageOps.invert(page).getbbox()[3] <= size[1] - 35


def apart(*arguments):
    """Printing shuts pygame down, which the tests' own process still needs."""
    subprocess.run([sys.executable, "-m", "gofish", *arguments], check=True)


def test_two_small_copies_of_thirteen_words_take_two_pages_and_credit_their_pictures(run, tmp_path):
    apart("deck", "print", "first words", tmp_path / "out.pdf", "--copies", "2", "--size", "small")
    assert len(pypdfium2.PdfDocument(tmp_path / "out.pdf")) == 2
    assert "OpenMoji" in run("deck", "add", SAMPLES / "teaching/r-words.txt", "--pictures")
    assert [each["pictures"] for each in own(run)["r-words"]] == [1] * 10
    apart("deck", "print", "r-words", tmp_path / "out.pdf")
    assert all(
        "CC BY-SA" in page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument(tmp_path / "out.pdf")
    )


def test_the_sides_languages_are_set_and_checked(run, home):
    source = SAMPLES / "teaching/es.tsv"
    assert "not one of" in run("deck", "add", source, "--languages", "es,xx", status=2)
    assert "has 2" in run("deck", "add", source, "--languages", "es,en,de", status=2)
    assert "--languages" not in run("deck", "add", source, "--languages", "ES, en-GB")
    assert json.loads(next(home.glob("decks/*/deck.json")).read_bytes())["languages"] == ["es", "en"]
