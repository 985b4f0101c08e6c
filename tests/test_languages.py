"""The catalogues, the choice of one, and what the commands print."""

import json
import random
import runpy
from dataclasses import replace
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo

from gofish import Card, Game, Rank, ai
from gofish._base.catalogues import LOCALES, Catalogue, catalogue, codes, system_language
from gofish._base.language import using
from gofish._cli import main
from gofish._rules.seats import CAST
from gofish._storage.game_file import dumps
from gofish._text.phrases import listed, noun, number
from gofish._text.ranks import BY_RANK
from gofish._text.voice import script_in
from tests.packs import POSITIONS, saved_game
from tools import catalogues

OTHERS = codes()[1:]


@pytest.fixture(scope="module")
def template():
    return catalogues.extracted()


def test_every_catalogue_is_up_to_date_whole_and_has_the_right_placeholders(template):
    assert {"es", "fr", "de", "pt_BR", "uk"} <= set(OTHERS)
    assert catalogues.english_in(catalogues.read(catalogues.TEMPLATE)) == catalogues.english_in(template)
    assert [(code, fault) for code in OTHERS for fault in catalogues.faults(code, template)] == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgid "Settings"', 'msgid "Options"', "out of date"),
        ('msgid "Settings"', '#, fuzzy\nmsgid "Settings"', "not translated"),
        (
            'msgid "Pass to {name}"\nmsgstr "',
            'msgid "Pass to {name}"\nmsgstr "{nom}',
            "must have the placeholders",
        ),
        ('msgid "Pass to {name}"\nmsgstr "', 'msgid "Pass to {name}"\nmsgstr "{name:gen}', "not a noun"),
        (
            'msgid "Got any {ranks}?"\nmsgstr "',
            'msgid "Got any {ranks}?"\nmsgstr "{ranks:x}',
            "has no form 'x'",
        ),
        ('msgid "h"\nmsgstr "', 'msgid "h"\nmsgstr "a ', "two keys"),
    ],
)
def test_a_broken_catalogue_is_caught(template, locales, old, new, fault):
    (locales / "it.po").write_text((LOCALES / "de.po").read_text("utf-8").replace(old, new), "utf-8")
    assert any(fault in found for found in catalogues.faults("it", template))


@pytest.mark.parametrize("code", OTHERS)
def test_the_game_reads_a_catalogue_as_gettext_would(code):
    write_mo(compiled := BytesIO(), messages := catalogues.read(LOCALES / f"{code}.po"))
    theirs, ours = GNUTranslations(BytesIO(compiled.getvalue())), catalogue(code)
    for message in list(messages)[1:]:
        if message.pluralizable:
            assert all(
                ours.ngettext(*message.id, n) == theirs.ngettext(*message.id, n) for n in (0, 1, 2, 5, 11, 21)
            )
        elif message.context:
            assert ours.pgettext(message.context, message.id) == theirs.pgettext(message.context, message.id)
        else:
            assert ours.gettext(message.id) == theirs.gettext(message.id)


def test_a_fuzzy_empty_or_obsolete_translation_is_not_used():
    po = '#, fuzzy\nmsgid "a"\nmsgstr "x"\n\nmsgid "b"\nmsgstr ""\n\n#~ msgid "c"\n#~ msgstr "x"\n\n'
    found = Catalogue(po + 'msgid "d"\nmsgstr ""\n"\\"y\\"\\n"\n"z"\n')
    assert [found.gettext(text) for text in "abcd"] == ["a", "b", "c", '"y"\nz']


def test_a_new_language_is_one_file_as_windows_would_save_it(locales):
    (locales / "it.po").write_bytes(
        b'\xef\xbb\xbfmsgid "Go fish!"\r\nmsgstr "Pesca!"\r\n\r\nmsgid "a"\r\nmsgstr "b"\r\n'
    )
    assert "it" in codes() and {
        line for clip, line in script_in("it").items() if not clip.startswith("call-")
    } == {"Pesca!"}


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "de_DE", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "ja:uk:en"}, "uk"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "../de"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, code):
    monkeypatch.setattr("gofish._base.catalogues._from_the_desktop", list)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


def test_a_macs_language(monkeypatch, tmp_path):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    plist = "<plist><dict><key>AppleLanguages</key><array><string>ja-JP</string><string>es-419</string>"
    (folder / ".GlobalPreferences.plist").write_text(plist + "</array></dict></plist>")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("LANGUAGE", "")
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        assert system_language() == "es"


def test_nouns_take_their_forms_alone_in_a_list_and_with_a_suit():
    aces, twos = noun("тузи | gen=тузів"), noun("двійки | gen=двійок")
    assert f"{aces}, {aces:gen}, {aces:Gen}, {aces:Plain}" == "тузи, тузів, Тузів, Тузи"
    assert f"{listed([aces, twos]):gen}" == "тузів and двійок"
    with using("uk"):
        assert [BY_RANK.counted(count, Rank.QUEEN) for count in (2, 5, 21)] == [
            "2 дами",
            "5 дам",
            "21 дама",
        ]
        assert "даму" in f"{BY_RANK.card(Card(Rank.QUEEN, 'H')):acc}"
    with using("de"):
        assert number(12345) == "12.345"


@pytest.mark.parametrize("code", OTHERS)
def test_the_whole_script_is_translated(code):
    english, lines = script_in("en"), script_in(code)
    assert (
        sum(lines.get(clip, line) == line for clip, line in english.items()) < 3
    )  # "Bravo!" may be the same


@pytest.mark.parametrize("command", ["replay", "review", "record"])
def test_a_command_is_english_whatever_the_locale_unless_asked(command, tmp_path, monkeypatch, capsys):
    (file := tmp_path / "game.json").write_text(
        dumps(saved_game("human", "hard", asks=None)), encoding="utf-8"
    )
    arguments = [command] if command == "record" else [command, str(file)]

    def printed(*given):
        assert main(given) == 0
        return capsys.readouterr().out

    english = printed(*arguments)
    monkeypatch.setenv("LANGUAGE", "uk")
    assert printed(*arguments) == english
    ukrainian = printed(*arguments, "--language", "uk")
    assert ukrainian == printed("--language", "uk", *arguments) and ukrainian.count("\n") == english.count(
        "\n"
    )
    assert not set(ukrainian.splitlines()) & set(english.splitlines()) - {""}
    if command != "replay":
        assert json.loads(printed(*arguments, "--json", "--language", "uk")) == json.loads(
            printed(*arguments, "--json")
        )
    assert main([*arguments, "--language", "tlh"]) == 2 and "pt_BR" in capsys.readouterr().err


def test_the_librarys_reasons_stay_english():
    with using("de"):
        assert "seat" in ai.choose(Game(2).view(0), "hard", random.Random(1)).reason


@pytest.mark.parametrize(
    ("arguments", "code"),
    [([], "fr"), (["arena", "easy", "easy"], "en"), (["record", "--language=uk"], "uk")],
)
def test_the_launcher_speaks_as_what_it_launches_will(monkeypatch, arguments, code):
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setattr("sys.argv", ["play.py", *arguments])
    launcher = runpy.run_path(str(catalogues.ROOT / "play.py"))
    assert launcher["_"]("Setting up Go Fish") == catalogue(code).gettext("Setting up Go Fish")


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["Ana", "Isabel"], "Ana e Isabel"),
        (["Ana", "Luis", "Hilda"], "Ana, Luis e Hilda"),
        (["Ana", "Íñigo"], "Ana e Íñigo"),
        (["Isabel", "Ana"], "Isabel y Ana"),
        (["agua", "hielo"], "agua y hielo"),
    ],
)
def test_spanish_says_e_before_the_sound_of_i(names, said):
    with using("es"):
        assert listed(names) == said


def test_a_tie_between_ana_and_isabel(capsys):
    assert main(["replay", str(POSITIONS / "tie-ana-isabel.json"), "--language", "es"]) == 0
    assert "Ana e Isabel" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_command_calls_the_cast_as_the_window_does(command, tmp_path, capsys):
    saved = saved_game("human", "easy", asks=None)
    (file := tmp_path / "game.json").write_text(
        dumps(replace(saved, seats=(saved.seats[0], CAST[0]))), encoding="utf-8"
    )
    assert main([command, str(file), "--language", "uk"]) == 0
    printed = capsys.readouterr().out
    assert catalogue("uk").gettext(CAST[0].name) in printed and CAST[0].name not in printed
