import os

import pytest
from hypothesis import HealthCheck, settings

from gofish._base.catalogues import catalogue

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real per-user folder, or listens beyond this machine."""
    path = tmp_path / "home"
    monkeypatch.setenv("GOFISH_HOME", str(path))
    monkeypatch.setenv("GOFISH_LISTEN", "127.0.0.1")
    return path


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """An empty folder of catalogues, in place of the game's."""
    (folder := tmp_path / "locales").mkdir()
    for module in ("gofish._base.catalogues", "tools.catalogues"):
        monkeypatch.setattr(f"{module}.LOCALES", folder)
    yield folder
    catalogue.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch):
    """Only the game's own fonts, whatever this machine has."""
    from gofish._ui.drawing import fonts

    monkeypatch.setattr(fonts, "_system_font", lambda letter: None)
    fonts._face_for.cache_clear()
    yield
    fonts._face_for.cache_clear()
