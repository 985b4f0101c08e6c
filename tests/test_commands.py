"""The commands, run as a user runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gofish._cli import main
from gofish._storage.game_file import dumps, read_game
from tests.packs import saved_game

BARE = Path(__file__).parent / "samples" / "game-1-bare.json"


def run(*arguments, before="", **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value}
    code = f"{before}\nimport runpy; runpy.run_module('gofish', run_name='__main__')"
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], env=env, capture_output=True, timeout=60
    )


def test_replay_prints_a_line_per_ask_and_the_score(capsys):
    assert main(["replay", str(BARE)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Classic, Strict books: Zoë (human), Pike (hard).",
        "Zoë asked Pike for tens and got 1.",
        "Zoë asked Pike for twos. Go fish. A lucky catch!",
        "Score: Zoë 0 books, Pike 0 books. Unfinished: Pike is next.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_names_stay_harmless_text_in_any_terminal(tmp_path, encoding):
    data = json.loads(BARE.read_bytes())
    data["seats"][0]["name"], data["seats"][1]["name"] = "{0}{name}%s\x1b[2J\x07", "名\ud800\u202e\x9b前\n"
    (tmp_path / "game.json").write_text(json.dumps(data))
    done = run("replay", tmp_path / "game.json", PYTHONIOENCODING=encoding)
    lines = done.stdout.decode(encoding).splitlines()
    assert (done.returncode, len(lines)) == (0, 4)
    assert lines[1].startswith("{0}{name}%s asked ") and all(line.isprintable() for line in lines)


def test_arena_is_repeatable_and_its_shares_add_up(capsys):
    command = "arena hard easy easy --games 12 --seed 3 --book-size 2 --no-book-keeps-turn".split()  # noqa: SIM905
    assert (main(command), main(command)) == (0, 0)
    out, err = capsys.readouterr()
    lines = out.splitlines()
    assert (lines[:5], err) == (lines[5:], "")
    assert lines[0] == "Pairs, 1 house rule: 12 games, seed 3"
    rows = [line.split() for line in lines[2:5]]
    assert sum(float(row[1]) for row in rows) == pytest.approx(1, abs=0.002)
    assert all(float(low) <= float(mean) <= float(high) for _, mean, low, _, high in rows)


def test_arena_shows_progress_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["arena", "easy", "easy", "--games", "4"])
    assert "] 2/4" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("fly", "fly"),
        ("replay", "FILE"),
        ("replay no\x1bsuch.json", "such.json: it cannot be read"),
        ("play .", "cannot be read"),
        ("arena hard", "2 to 5 levels"),
        ("arena hard genius", "genius"),
        ("arena hard hard --games 0", "--games"),
        ("arena hard hard --book-size 3", "--book-size must be 2 or 4"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(capsys, command, cause):
    assert main(command.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err[:-1].isprintable()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_one_line(home):
    done = run(DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="", XDG_RUNTIME_DIR="")
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"gofish: there is no display") and done.stderr.count(b"\n") == 1


def test_the_older_pygame_is_noticed():
    done = run(
        before="import os; os.environ['PYGAME_HIDE_SUPPORT_PROMPT'] = '1'; import pygame; del pygame.IS_CE"
    )
    assert done.returncode == 2 and b"pip uninstall -y pygame pygame-ce" in done.stderr


def one_step_then(action):
    return f"""
import pygame, gofish._ui.app as app
pygame.display.message_box = lambda title, message, **_: print("BOX", message)
def step(self, seconds):
    {action}
app.App.step = step
"""


def test_play_opens_a_file_with_no_sound_device_and_destroys_nothing(home):
    home.mkdir()
    old, before = saved_game("human", "easy", asks=3), BARE.read_bytes()
    (home / "current.json").write_text(dumps(old), encoding="utf-8")
    script = one_step_then(
        "print(type(self.top).__name__); self.services.audio.play('win'); self.navigator.is_running = False"
    )
    done = run("play", BARE, before=script, SDL_AUDIODRIVER="none")
    assert (done.returncode, done.stdout.split()[-1], BARE.read_bytes()) == (0, b"TableScreen", before)
    assert read_game(home / "current.json").asks == read_game(BARE).asks
    assert [read_game(path) for path in home.glob("games/*.json")] == [old]


def test_an_unexpected_error_gets_a_message_box_and_a_log_with_the_game_safe(home):
    done = run("play", BARE, before=one_step_then("raise RuntimeError('kraken')"))
    assert done.returncode == 1 and b"BOX Go Fish ran into a problem" in done.stdout
    assert "RuntimeError: kraken" in (home / "error.log").read_text(encoding="utf-8")
    assert len(read_game(home / "current.json").asks) == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command", [["replay", BARE], ["--help"], ["--version"], ["arena", "easy", "easy", "--games", "2"]]
)
def test_output_that_cannot_be_written_is_one_line(command):
    done = run(*command, before="import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)")
    assert (done.returncode, done.stderr) == (
        2,
        b"gofish: the output cannot be written: No space left on device\n",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses a home for any user")
@pytest.mark.parametrize("command", [[], ["play", BARE], ["shortcut"], ["shortcut", "--remove"]])
def test_a_home_of_no_known_user_is_one_line(command, tmp_path):
    done = run(*command, GOFISH_HOME="~nobody-here/x", XDG_DATA_HOME=str(tmp_path), HOME=str(tmp_path))
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert done.stderr.startswith(b"gofish: GOFISH_HOME is ~nobody-here/x, but no home folder")


def test_a_home_that_is_a_file_is_called_one(home, tmp_path):
    home.touch()
    done = run("shortcut", **dict.fromkeys(("XDG_DATA_HOME", "HOME", "APPDATA"), str(tmp_path)))
    assert done.returncode == 2 and f"{home} is a file, where a folder is needed".encode() in done.stderr


NO_CONSOLE = """
import sys, gofish._base.alert, pygame
sys.stderr = None
show = lambda title, message, **_: print("BOX", ascii(message))
pygame.display.message_box = gofish._base.alert.show_box = show
"""


@pytest.mark.parametrize(
    ("command", "trouble", "cause"),
    [
        ([], "sys.modules['pygame'] = None", "pygame-ce is missing"),
        ([], "sys.modules['gofish._ui.app'] = None", "gofish._ui.app"),
        ([], "sys.modules['font_fredoka_one'] = None", "font_fredoka_one"),
        (["play", "nowhere.json"], "", "nowhere.json"),
    ],
)
def test_with_no_console_any_failure_to_start_gets_a_box_and_a_log(home, command, trouble, cause):
    done = run(*command, before=NO_CONSOLE + trouble)
    assert (
        done.returncode
        and done.stdout.count(b"BOX 'Go Fish cannot start") == 1
        and cause.encode() in done.stdout
    )
    assert cause in (home / "error.log").read_text(encoding="utf-8")


def test_a_reader_that_goes_away_ends_a_command_quietly():
    code = "import sys; from gofish._cli import main; sys.stdin.read(); sys.exit(main(sys.argv[1:]))"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code, "replay", str(BARE)], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize("games", ["1000001", "9" * 60])
def test_too_many_games_are_refused_with_the_limit(capsys, games):
    assert main(["arena", "easy", "easy", "--games", games]) == 2
    assert "--games must be at most 1,000,000" in capsys.readouterr().err


def test_the_first_frame_waits_for_no_library_but_pygame_and_platformdirs():
    script = """
import sys
from gofish._cli import load_late
load_late()
from gofish._ui.launch import prepare
prepare()
from gofish._ui.app import App
late = {"filelock", "regex", "msgspec", "aiohttp", "PIL", "reportlab", "segno", "gofish.ai", "argparse"}
App.run = lambda app: print(app.window.items != [], *late & sys.modules.keys())
"""
    assert run(before=script).stdout.split() == [b"True"]
