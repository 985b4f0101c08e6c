"""Making a deck of photos, and the frames meanwhile. It needs the `dev` extra, to write HEIC."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif
import pygame
from PIL import Image, ImageChops

from gofish._storage.folder import home
from tools.bench.inside import spread
from tools.driver import Driver


def photos() -> None:
    """Each has 12 megapixels, with enough grain to be as large a file as a camera's."""
    grain = [Image.effect_noise((4032, 3024), 6 + 2 * band) for band in range(3)]
    scene = Image.effect_mandelbrot((1008, 756), (-2, -1.2, 1, 1.2), 60).resize(grain[0].size)
    photo = Image.blend(Image.merge("RGB", grain), scene.convert("RGB"), 0.4)
    for suffix in ("jpg", "heic"):
        with TemporaryDirectory() as scratch:
            firsts, folder = [Path(scratch, f"{n}.{suffix}") for n in range(13)], Path(scratch, "photos")
            for number, first in enumerate(firsts):  # a deck needs photos that differ
                shifted = ImageChops.offset(photo, 200 * number)
                if suffix == "heic":
                    # In tiles, as an iPhone's is.
                    pillow_heif.from_pillow(shifted).save(
                        first, quality=45, tile_size=512, enc_params={"preset": "ultrafast"}
                    )
                else:
                    shifted.save(first, quality=92)
            folder.mkdir()
            for count in (13, 130):
                for number in range(count):
                    shutil.copy(firsts[number % 13], folder / f"IMG_{number:04}.{suffix}")
                began = time.monotonic()
                subprocess.run(
                    [sys.executable, "-m", "gofish", "deck", "add", folder], check=True, capture_output=True
                )
                took, megabytes = time.monotonic() - began, first.stat().st_size / 1e6
                print(f"{count} photos, {suffix}, {megabytes:.1f} MB each: {took:.1f} s")
                if count == 13:
                    print(f"  a frame while the window does the same: {spread(_frames(folder))}")


def _frames(folder: Path) -> list[float]:
    shutil.rmtree(home())
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    game, frames = Driver(home()), []
    game.post(pygame.DROPFILE, file=str(folder))
    while not game.stores.household.own_decks:
        began = time.monotonic()
        game.app.step(1 / 60)
        frames.append(time.monotonic() - began)
        time.sleep(max(0, 1 / 60 - frames[-1]))
    game.close()
    return frames
