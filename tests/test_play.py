"""play.py: when it builds its environment again, and what it says when it cannot."""

import site
import sys
from pathlib import Path

import pytest

import play

UNMATCHED = "ERROR: No matching distribution found for pygame-ce<3,>=2.5.8"
NOISE = "and so on\n" * 20


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """Stands in for venv and pip, and lists what they were asked to do."""
    done = []

    def step(doing, command):
        (play.HERE / ".venv").mkdir(exist_ok=True)
        done.append(command[2])
        return ""

    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "pyproject.toml").write_text("one")
    monkeypatch.setattr(play, "HERE", tmp_path / "game")
    monkeypatch.setattr(play, "step", step)
    monkeypatch.setattr(play, "works", lambda python: True)
    return done


@pytest.mark.parametrize("trouble", [None, "half made", "moved", "out of date", "broken"])
def test_the_environment_is_made_once_and_again_only_if_it_must_be(steps, monkeypatch, trouble):
    play.ready(play.HERE / ".venv", "")
    if trouble == "half made":
        (play.HERE / ".venv" / "ready").unlink()
    elif trouble == "moved":
        monkeypatch.setattr(play, "HERE", play.HERE.rename(play.HERE.with_name("jeux d'été")))
    elif trouble == "out of date":
        (play.HERE / "pyproject.toml").write_text("two")
    elif trouble == "broken":
        monkeypatch.setattr(play, "works", lambda python: False)
    play.ready(play.HERE / ".venv", "")
    assert steps == ["venv", "pip"] * (2 if trouble else 1)


@pytest.mark.parametrize(
    ("failing", "output", "advice"),
    [
        ("venv", "ensurepip is not available", r"apt install python3\.\d+-venv"),
        ("venv", "Error: [Errno 28] No space left on device", "disk is full"),
        ("pip", "OSError: [Errno 28] No space left on device", "disk is full"),
        ("pip", f"Retrying after NewConnectionError\n{NOISE}{UNMATCHED}", "Check the internet"),
        ("pip", f"Retrying after SSLError: CERTIFICATE_VERIFY_FAILED\n{UNMATCHED}", "computer's date"),
        ("pip", UNMATCHED, r"pygame-ce is not made for Python 3\.\d+ "),
        ("pip", f"(from versions: none)\n{UNMATCHED}", "offered no pygame-ce. It may be down, or blocked"),
        ("pip", "ERROR: something new", "something new\n.* The lines above say why"),
    ],
)
def test_a_failure_says_what_to_do_and_leaves_no_stamp(steps, monkeypatch, failing, output, advice):
    monkeypatch.setattr(play, "step", lambda doing, command: output if command[2] == failing else "")
    with pytest.raises(play.Stuck, match=advice) as stuck:
        play.ready(play.HERE / ".venv", "")
    assert not play.stamp_in(play.HERE / ".venv")
    assert ("internet" in str(stuck.value)) == ("internet" in advice)


def test_an_old_python_is_told_what_it_needs(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(play.Stuck, match=r"Python 3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 9, 0))
        patch.setattr(play, "newer_python", lambda: None)
        play.main([])


def test_an_old_python_hands_over_to_a_newer_one(monkeypatch):
    monkeypatch.setattr(
        play.shutil, "which", lambda name, path: name if name in ("python3.10", "python3.12") else None
    )
    monkeypatch.setattr(play.subprocess, "call", lambda command: command)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 0))
        command = play.main(["record"])
    assert command == ["python3.12", str(play.HERE / "play.py"), "record"]


def test_the_environment_finds_a_folder_with_accents_in_any_code_page(tmp_path, monkeypatch):
    monkeypatch.setattr(play, "HERE", tmp_path / "Zoë's Ігри")
    monkeypatch.setattr(sys, "path", [])
    (packages := play.HERE / ".venv" / "Lib" / "site-packages").mkdir(parents=True)
    (pointer := packages / "_editable_impl_gofish_card_game.pth").write_text(str(play.HERE), encoding="utf-8")
    play.point_home(play.HERE / ".venv")
    site.addsitedir(str(packages))
    assert pointer.read_bytes().isascii() and Path(sys.path[-1]) == play.HERE


def test_with_no_console_a_failure_to_set_up_gets_a_box_and_a_log(tmp_path, monkeypatch):
    boxes = []
    monkeypatch.setattr(play, "HERE", tmp_path)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setitem(play.ALERT, "show_box", lambda title, message: boxes.append(message))
    try:
        raise play.Stuck("No internet.")
    except play.Stuck as error:
        play.complain(error)
    assert boxes == [f"No internet.\nThe details are in {tmp_path / 'error.log'}"]
    assert "No internet." in (tmp_path / "error.log").read_text(encoding="utf-8")
