"""The system's own speech, for a language that has no recorded voice. Each line is one run of a program."""

import re
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

from gofish._base.catalogues import system_region
from gofish._base.names import printable
from gofish._base.voices import MAIN_REGIONS, NOVELTIES, STANDARDS
from gofish._text.saying import KANJI
from gofish._text.voice import Clip, script_in

_LONGEST = 20.0  # seconds, for a line or a question to the system
_NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0
_POWERSHELL = ["powershell", "-NoProfile", "-NonInteractive", "-Command"]
_SAPI = "Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
# A Mac and eSpeak obey what is in double brackets, and spd-say a line that starts with "!-!".
_COMMANDS = r"[\[\]]|!-!"
_ALSO_CODED = {"zh": "cmn", "no": "nb"}
_READ_UTF8 = "(New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd()"


class Engine(NamedTuple):
    """A program that reads out its standard input."""

    listing: list[str]
    voices: str  # finds each `voice` and its `tag` in what the listing prints
    command: Callable[[str, float], list[str]]  # from a voice, and a volume of 0 to 1
    preface: str = ""  # goes before the words
    stop: tuple[str, ...] = ()  # if ending the program does not end the speech
    reads_kanji: bool = True  # eSpeak, which Speech Dispatcher usually uses too, says "Chinese letter"


_WINDOWS = Engine(
    [*_POWERSHELL, _SAPI + "$s.GetInstalledVoices() | % { $_.VoiceInfo.Culture.Name }"],
    r"^(?P<voice>(?P<tag>[\w-]+))",
    lambda voice, volume: [
        *_POWERSHELL,
        f"{_SAPI}$s.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]'{voice}'); "
        f"$s.Volume = {volume * 100:.0f}; $s.Speak({_READ_UTF8})",
    ],
)
_MAC = Engine(
    ["say", "-v", "?"],
    r"^(?P<voice>.+?) +(?P<tag>[a-z]{2,3}_\w+) +#",
    lambda voice, _volume: ["say", "-v", voice],
    preface="[[volm {volume:.2f}]] ",
)
_SPEECH_DISPATCHER = Engine(
    ["spd-say", "--list-synthesis-voices"],
    r" (?P<voice>(?P<tag>[a-z]{2,3}(-\w+)?)) +\S+ *$",
    # Above its usual volume of 0, the speech distorts.
    lambda voice, volume: [
        "spd-say",
        "-e",
        "-w",
        "-r",
        "-15",
        "-l",
        voice,
        "-i",
        f"{volume * 100 - 100:.0f}",
    ],
    stop=("spd-say", "--stop"),
    reads_kanji=False,
)
_ESPEAK = Engine(
    ["espeak-ng", "--voices"],
    r"^ *\d+ +(?P<voice>(?P<tag>[\w-]+))",
    lambda voice, volume: ["espeak-ng", "--stdin", "-b1", "-s150", f"-v{voice}", f"-a{volume * 100:.0f}"],
    reads_kanji=False,
)
ENGINES = {"win32": [_WINDOWS], "darwin": [_MAC]}.get(sys.platform, [_SPEECH_DISPATCHER, _ESPEAK])


class _Line(NamedTuple):
    number: int
    words: str
    volume: float


class SystemVoice:
    """It has a thread, as a speech service can take seconds to start, or hang."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.is_there: bool | None = None  # None while it is being looked for
        self._lines: SimpleQueue[_Line | None] = SimpleQueue()
        self._given = self._done = self._hushed = 0  # the numbers of the latest lines
        self._reads_kanji = True
        self._speaking: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    @property
    def is_talking(self) -> bool:
        return self.is_there is True and self._given > max(self._done, self._hushed)

    def can_say(self, words: str) -> bool:
        return self.is_there is True and not self._would_misread(words)

    def _would_misread(self, words: str) -> bool:
        return self.language == "ja" and not self._reads_kanji and bool(KANJI.search(words))

    def say_line(self, line: Clip, volume: float) -> None:
        if words := script_in(self.language).get(line):
            self.say(words, volume)

    def say(self, words: str, volume: float) -> None:
        if self.is_there is not False:
            self._given += 1
            self._lines.put(_Line(self._given, re.sub(_COMMANDS, " ", printable(words)), volume))

    def hush(self) -> None:
        self._hushed = self._given
        if speaking := self._speaking:
            speaking.kill()

    def close(self) -> None:
        self.hush()
        self._lines.put(None)

    def _run(self) -> None:
        found = next(((each, voice) for each in ENGINES if (voice := voice_for(each, self.language))), None)
        self._reads_kanji = found is None or found[0].reads_kanji
        self._done, self.is_there = self._given - 1, found is not None
        if found:
            try:
                self._speak(*found)
            except (OSError, subprocess.TimeoutExpired):
                self.is_there = False  # or the game would wait on it at every line
                self.hush()

    def _speak(self, engine: Engine, voice: str) -> None:
        """The next line's program is started ahead, as one may take a second to get ready."""
        volume, ready = -1.0, None
        while line := self._lines.get():
            if line.number <= max(self._done, self._hushed):
                continue
            if ready is None or line.volume != volume:
                _end(ready)
                volume, ready = line.volume, _start(engine.command(voice, line.volume))
            self._speaking = ready
            if line.number > self._hushed and not self._would_misread(line.words):
                words = engine.preface.format(volume=volume) + line.words + "\n"
                ready.communicate(words.encode(), _LONGEST)
            self._speaking = None
            _end(ready)
            if engine.stop and line.number <= self._hushed:
                _end(_start(list(engine.stop)), gently=True)
            self._done, ready = line.number, _start(engine.command(voice, volume))
        _end(ready)


def voice_for(engine: Engine, language: str) -> str | None:
    """The user's region first, then the language's main one, then any. Never another language."""
    with suppress(OSError, subprocess.TimeoutExpired):
        listing = subprocess.run(
            engine.listing,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST,
            creationflags=_NO_CONSOLE,
        ).stdout
        found = [
            (each["voice"], *each["tag"].lower().replace("_", "-").partition("-")[::2])
            for each in re.finditer(engine.voices, listing, re.MULTILINE)
        ]
        liked = {
            voice: _liking(voice, region, language)
            for voice, code, region in found
            if code in (language[:2], _ALSO_CODED.get(language))
        }
        return max(liked, key=liked.__getitem__, default=None)
    return None


def _liking(voice: str, region: str, language: str) -> tuple[bool, ...]:
    name, main = voice.partition(" (")[0], MAIN_REGIONS.get(language, language[-2:])
    return (
        name not in NOVELTIES,
        region == system_region().lower() != "",
        region == main.lower(),
        not region,
        name in STANDARDS,
        "(" in voice,  # on a Mac, a better recording of that voice
    )


def _start(command: list[str]) -> "subprocess.Popen[bytes]":
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=_NO_CONSOLE
    )


def _end(program: "subprocess.Popen[bytes] | None", *, gently: bool = False) -> None:
    if program and program.returncode is None:
        if not gently:
            program.kill()
        program.communicate(timeout=_LONGEST)
