import os
import sys

from gofish._base.assets import IS_PACKAGED
from gofish._cli import main

if IS_PACKAGED:
    import multiprocessing

    multiprocessing.freeze_support()  # a bot's process starts here too
    if sys.platform == "linux":
        # The system's speech and message boxes must load its libraries, and not PyInstaller's copies.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = usual
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that a bot's process finds them again
sys.exit(main())
