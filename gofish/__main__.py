import sys

from gofish._base.assets import IS_PACKAGED
from gofish._cli import main

if IS_PACKAGED:
    import multiprocessing

    multiprocessing.freeze_support()  # a bot's process starts here too
sys.exit(main())
