"""From a file's name on the command line to a bot that is ready to play."""

from contextlib import ExitStack
from pathlib import Path

from gofish._cli.mistake import Mistake
from gofish._jobs import finish
from gofish._language import _
from gofish._storage.folder import cause
from gofish.ai._bots import Bot
from gofish.ai._players import PlayerFault


def started(path: Path, running: ExitStack) -> Bot:
    try:
        path.open("rb").close()
    except OSError as error:
        raise Mistake(f"{path}: " + _("it cannot be read ({cause})").format(cause=cause(error))) from error
    running.callback((bot := Bot(path)).close)
    try:
        finish(bot.start())
    except PlayerFault as fault:
        raise Mistake(str(fault)) from fault
    return bot
