"""A Start-menu link, made by the shell's own IShellLinkW, which takes any letters in a path."""

import ctypes
import os
import struct
import subprocess
import sys
from contextlib import ExitStack
from ctypes import POINTER, byref, c_void_p, c_wchar_p
from pathlib import Path

from platformdirs import user_desktop_path

from gofish._base.language import N_, _

# What the Store's Python writes under AppData is hidden from other programs, the Start menu among them.
_IS_FROM_THE_STORE = "WindowsApps" in Path(sys.base_prefix).parts
WHERE_TO_LOOK = (
    N_("Look for Go Fish on the desktop.")
    if _IS_FROM_THE_STORE
    else N_("Look for Go Fish in the Start menu.")
)
ICON = "icon.ico"

_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = 0x21401, 0x214F9, 0x10B  # the first part of each one's GUID
# Places in the interfaces' tables of methods.
_QUERY, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20


def launcher() -> Path:
    if _IS_FROM_THE_STORE:
        return user_desktop_path() / (_("Go Fish") + ".lnk")
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / (_("Go Fish") + ".lnk")


def write(path: Path, command: list[str], png: bytes, icons: Path) -> None:
    # An icon file with one image, a PNG. A side of 256 is written as 0.
    header = struct.pack("<HHHBBBBHHII", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    (icons / ICON).write_bytes(header + png)
    program = Path(command[0])
    no_console = program.with_name("pythonw.exe")
    target = no_console if no_console.exists() else program
    save_link(path, target, subprocess.list2cmdline(command[1:]), (icons / ICON).resolve())
    path.stat()  # raises if no link was made


def save_link(path: Path, target: Path, arguments: str, icon: Path) -> None:
    """Raises OSError."""
    if sys.platform == "win32":

        def guid(first: int) -> bytes:
            return struct.pack("<IHH8B", first, 0, 0, 0xC0, 0, 0, 0, 0, 0, 0, 0x46)

        def call(thing: c_void_p, place: int, *given: object) -> None:
            method = ctypes.cast(thing, POINTER(POINTER(c_void_p)))[0][place]
            ctypes.WINFUNCTYPE(ctypes.HRESULT, *[c_void_p] * (1 + len(given)))(method)(thing, *given)

        link, file = c_void_p(), c_void_p()
        with ExitStack() as held:
            if ctypes.windll.ole32.CoInitialize(None) >= 0:
                held.callback(ctypes.windll.ole32.CoUninitialize)
            ctypes.oledll.ole32.CoCreateInstance(guid(_SHELL_LINK), None, 1, guid(_I_SHELL_LINK), byref(link))
            held.callback(call, link, _RELEASE)
            call(link, _SET_PATH, c_wchar_p(str(target)))
            call(link, _SET_ARGUMENTS, c_wchar_p(arguments))
            call(link, _SET_ICON, c_wchar_p(str(icon)), 0)
            call(link, _QUERY, guid(_I_PERSIST_FILE), byref(file))
            held.callback(call, file, _RELEASE)
            call(file, _SAVE, c_wchar_p(str(path)), 1)
