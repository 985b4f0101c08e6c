"""What each system's launcher holds."""

import json
import plistlib
import shlex
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from gofish import _shortcut
from gofish._cli import main
from gofish._shortcut import linux, macos, windows


@pytest.fixture
def on(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "user"))

    def on(system, python):
        monkeypatch.setattr(_shortcut, "_system", lambda: system)
        monkeypatch.setattr(sys, "executable", str(python))
        assert main(["shortcut"]) == 0
        return system.launcher()

    return on


@pytest.mark.skipif(sys.platform == "win32", reason="its paths are not Linux's")
def test_the_menu_entry_quotes_an_awkward_path_and_can_be_removed(on, home, capsys):
    path = on(linux, '/opt/Zoë\'s 100% "$games"/python')
    entry = dict(line.split("=", 1) for line in path.read_text(encoding="utf-8").splitlines()[1:])
    assert entry["Exec"] == r"""env "/opt/Zoë's 100%% \\"\\$games\\"/python" -P -m gofish"""
    assert Image.open(entry["Icon"]).size == (256, 256)
    assert (main(["shortcut", "--remove"]), main(["shortcut", "--remove"])) == (0, 0)
    assert not path.exists() and list(home.iterdir()) == []
    assert capsys.readouterr().out.endswith("There was no shortcut to remove.\n")


def test_the_mac_app_is_a_signed_applet_that_shows_any_failure(on, tmp_path, monkeypatch):
    calls, python = [], tmp_path / "Zoë's games" / "python"

    def run(*command):
        calls.append(command)
        if command[0] == "osacompile":
            Path(command[2], "Contents", "Resources").mkdir(parents=True)
            Path(command[2], "Contents", "Info.plist").write_bytes(
                plistlib.dumps({"CFBundleIconName": "applet"})
            )

    monkeypatch.setattr(macos, "_run", run)
    contents = on(macos, python) / "Contents"
    about, script = plistlib.loads((contents / "Info.plist").read_bytes()), calls[0][-1]
    quoted = script.split("do shell script ")[1].splitlines()[0]
    assert shlex.split(json.loads(quoted)) == [str(python), "-P", "-m", "gofish"]
    assert "display alert" in script and calls[1][0] == "codesign" and "CFBundleIconName" not in about
    assert Image.open(contents / "Resources" / about["CFBundleIconFile"]).size == (256, 256)
    main(["shortcut", "--remove"])
    assert not contents.parent.exists()


def test_the_windows_link_runs_without_a_console(on, tmp_path, monkeypatch):
    calls = []
    (tmp_path / "pythonw.exe").touch()
    monkeypatch.setattr(windows, "save_link", lambda path, *facts: (calls.append(facts), path.touch()))
    link = on(windows, tmp_path / "python.exe")
    ((target, arguments, icon),) = calls
    assert link.parts[-3:] == ("Start Menu", "Programs", "Go Fish.lnk")
    assert (target, arguments) == (tmp_path / "pythonw.exe", "-P -m gofish")
    icon = Image.open(BytesIO(icon.read_bytes()))
    assert (icon.format, icon.size) == ("ICO", (256, 256))


def test_a_windows_link_that_was_not_made_is_not_called_added(on, monkeypatch, capsys):
    monkeypatch.setattr(windows, "save_link", lambda *facts: None)
    monkeypatch.setattr(_shortcut, "_system", lambda: windows)
    assert main(["shortcut"]) == 2 and "cannot be added" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "win32", reason="Windows makes the link")
def test_a_real_link_holds_letters_from_outside_the_code_page(tmp_path):
    (folder := tmp_path / "Ігри 名前").mkdir()
    (target := folder / "pythonw.exe").touch()
    windows.save_link(folder / "Go Fish.lnk", target, "-m рыба", folder / "icon.ico")
    link = (folder / "Go Fish.lnk").read_bytes()
    assert all(text.encode("utf-16-le") in link for text in ("Ігри 名前", "-m рыба"))
