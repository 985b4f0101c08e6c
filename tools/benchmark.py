"""The figures in docs/speed.md, each beside a bare pygame window in the same run. Linux only.

xvfb-run -s "-screen 0 3840x2160x24" python -m tools.benchmark [PART ...]

Run it in the game's own environment: where numpy is installed, pygame imports it and both sides grow.
The parts `phones` and `photos` run only when they are named, and need the tests' environment.
"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tools.bench import inside, large, outside, taking_part

_PARTS = {
    "start": outside.start,
    "waiting": outside.waiting,
    "frames": inside.frames,
    "growth": inside.growth,
    "decisions": inside.decisions,
    "part": taking_part.taking_part,
    "record": large.record,
    "review": large.review,
    "print": outside.printing,
    "long": large.long_games,
}


def _phones() -> None:
    from tools.bench.phones import phones

    phones()


def _photos() -> None:
    from tools.bench.decks import photos

    photos()


def main() -> None:
    if len(sys.argv) != 2:
        # A process each, so that no part starts with what another left in memory.
        for part in sys.argv[1:] or _PARTS:
            subprocess.run([sys.executable, "-m", "tools.benchmark", part], check=True)
        return
    with TemporaryDirectory() as home:
        os.environ["GOFISH_HOME"] = home
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        (_PARTS | {"phones": _phones, "photos": _photos})[sys.argv[1]]()


if __name__ == "__main__":
    main()
