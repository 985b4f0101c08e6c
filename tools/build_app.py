"""Build dist/GoFish, a folder that runs with no Python installed. It builds only for the system it is on.

pip install -e . pyinstaller pillow
python -m tools.build_app
"""

from pathlib import Path

import PyInstaller.__main__

from gofish._assets import IMAGES, SOUNDS
from gofish._phones.files import PAGE
from gofish._ui.drawing.art import icon_png
from gofish.ai._expert import WEIGHTS

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    work = ROOT / "build"
    work.mkdir(exist_ok=True)
    # PyInstaller turns this into each system's own icon format, through Pillow.
    (work / "icon.png").write_bytes(icon_png(512))
    data = {
        IMAGES: "gofish/images",
        SOUNDS: "gofish/sounds",
        WEIGHTS: "gofish/ai/_weights",
        PAGE: "gofish/_phones/page",
    }
    PyInstaller.__main__.run(
        [
            str(ROOT / "gofish" / "__main__.py"),
            *("--name=GoFish", "--windowed", "--noconfirm", f"--icon={work / 'icon.png'}", f"--paths={ROOT}"),
            *(f"--workpath={work}", f"--specpath={work}", f"--distpath={ROOT / 'dist'}"),
            *(f"--add-data={source}:{place}" for source, place in data.items()),
            *(
                f"--collect-data={font}"
                for font in ("font_fredoka_one", "fontpkg_varela_round", "fontpkg_noto_sans")
            ),
            # pygame would bring these along if they happened to be installed.
            *(f"--exclude-module={unused}" for unused in ("numpy", "PIL", "setuptools", "tkinter")),
        ]
    )


if __name__ == "__main__":
    main()
