"""Make this system's package in dist/, and try the program in it. It sets itself up, in .venv-package.

python3 -m tools.make_package      a setup program on Windows, a .deb on Linux, a disk image on a Mac

Windows needs NSIS's makensis, and Linux dpkg-deb.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import play

ENVIRONMENT = play.HERE / ".venv-package"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--unwrapped", action="store_true", help="stop at the program's folder, in build/")
    parser.add_argument("--homepage", default="", help="the project's address, for a software centre")
    given = parser.parse_args()
    if Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        python = play.ready(ENVIRONMENT, "package")
        return subprocess.call([python, "-m", "tools.make_package", *sys.argv[1:]], cwd=play.HERE)

    from tools.package import debian, frozen, macos, smoke, windows

    if sys.platform == "linux" and not given.unwrapped:
        debian.maintainer()  # fails now, and not after the build
    folder = frozen.build()
    if sys.platform == "darwin":
        macos.finish_app(folder)
    smoke.check(frozen.program_in(folder))
    if not given.unwrapped:
        (dist := play.HERE / "dist").mkdir(exist_ok=True)
        if sys.platform == "linux":
            print(debian.wrap(folder, dist, given.homepage))
        else:
            print((windows if sys.platform == "win32" else macos).wrap(folder, dist))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (play.Stuck, OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
