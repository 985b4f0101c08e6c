"""Windows keeps the thread in its own loop while a window is moved or resized, but a timer gets through."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import wintypes

_EVERY = 15  # milliseconds
_IN_MOVE_OR_MENU = 0x2 | 0x4


@contextmanager
def while_dragged(draw_a_frame: Callable[[], object]) -> Iterator[None]:
    """An SDL event watch would do too, but can deadlock on the GIL when another thread sends an event."""
    if sys.platform == "win32":

        class ThreadInfo(ctypes.Structure):
            _fields_ = (
                ("size", wintypes.DWORD),
                ("flags", wintypes.DWORD),
                ("windows", wintypes.HWND * 6),
                ("caret", wintypes.RECT),
            )

        user, thread = ctypes.WinDLL("user32"), ctypes.windll.kernel32.GetCurrentThreadId()

        def tick(*_message: object) -> None:
            user.GetGUIThreadInfo(thread, ctypes.byref(info := ThreadInfo(ctypes.sizeof(ThreadInfo))))
            if info.flags & _IN_MOVE_OR_MENU:
                draw_a_frame()

        callback = ctypes.WINFUNCTYPE(None, wintypes.HWND, wintypes.UINT, ctypes.c_size_t, wintypes.DWORD)(
            tick
        )
        user.SetTimer.restype = ctypes.c_size_t
        timer = user.SetTimer(None, ctypes.c_size_t(0), _EVERY, callback)
        try:
            yield
        finally:
            user.KillTimer(None, ctypes.c_size_t(timer))
    else:
        yield
