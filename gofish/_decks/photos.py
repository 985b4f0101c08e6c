"""Small copies of photos: the right way up, in the screen's colours, and with no metadata."""

import hashlib
import io
import threading
from contextlib import nullcontext, suppress
from pathlib import Path

from PIL import Image, ImageCms, ImageGrab

from gofish._base.language import _
from gofish._decks.draft import BadSource

# A JPEG is decoded at an eighth of its size, so it may be far larger. Cameras make a little over their name.
_MOST_MEGAPIXELS, _MOST_IN_A_JPEG, _MOST_MEGABYTES = 52, 210, 150
_LARGE = 14_000_000  # pixels. Only one such picture is decoded at a time, which bounds the memory
_SIDE = 680  # pixels: a card's picture at 300 dots an inch
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_ORIENTATION = 0x0112
_TURNS = dict(
    enumerate(
        (
            Image.Transpose.FLIP_LEFT_RIGHT,
            Image.Transpose.ROTATE_180,
            Image.Transpose.FLIP_TOP_BOTTOM,
            Image.Transpose.TRANSPOSE,
            Image.Transpose.ROTATE_270,
            Image.Transpose.TRANSVERSE,
            Image.Transpose.ROTATE_90,
        ),
        2,
    )
)
_ONE_AT_A_TIME = threading.Lock()

Image.init()
Image.MAX_IMAGE_PIXELS = None  # the limits above take its place
with suppress(ModuleNotFoundError):  # the installers leave the HEIC decoder out, as it comes with GPL code
    from pillow_heif import register_heif_opener

    register_heif_opener()


def small_copy(source: Path | bytes) -> tuple[str, bytes]:
    """Its id, and a JPEG. Raises BadSource. Bytes come from a shared deck, which holds only JPEGs."""
    try:
        if isinstance(source, bytes):
            return _copy(Image.open(io.BytesIO(source), formats=["JPEG"]))
        if source.stat().st_size > _MOST_MEGABYTES * 1_000_000:
            raise BadSource(_("it is over {count} MB").format(count=_MOST_MEGABYTES))
        if "HEIF" not in Image.OPEN and _is_heic(source):
            raise BadSource(_("this edition cannot read HEIC: export the photos as JPEG, and add those"))
        with Image.open(source, formats=[each for each in _FORMATS if each in Image.OPEN]) as image:
            return _copy(image)
    except BadSource:
        raise
    except MemoryError as error:
        raise BadSource(_("there is not enough memory for it")) from error
    except Exception as error:  # a decoder may raise anything
        raise BadSource(_("it cannot be read as a photo")) from error


def pasted() -> tuple[str, bytes] | list[Path]:
    """The clipboard's picture, or else any files that were copied. Raises BadSource."""
    try:
        found = ImageGrab.grabclipboard()
        return _copy(found) if isinstance(found, Image.Image) else list(map(Path, found or ()))
    except BadSource:
        raise
    except NotImplementedError as error:
        raise BadSource(_("no words were copied, and to paste a picture needs xclip or wl-paste")) from error
    except Exception as error:
        raise BadSource(_("it cannot be read as a photo")) from error


def _copy(image: Image.Image) -> tuple[str, bytes]:
    # A progressive JPEG is held whole, whatever size it is decoded at.
    is_light = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    most = _MOST_IN_A_JPEG if is_light else _MOST_MEGAPIXELS
    if (pixels := image.width * image.height) > most * 1_000_000:
        raise BadSource(_("it is over {count} megapixels").format(count=most // 50 * 50))
    with _ONE_AT_A_TIME if pixels > _LARGE and not is_light else nullcontext():
        small = _flattened(image)
    # A new picture carries over nothing but the pixels.
    Image.frombytes("RGB", small.size, small.tobytes()).save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return hashlib.sha256(jpeg.getvalue()).hexdigest()[:16], jpeg.getvalue()


def _is_heic(source: Path) -> bool:
    """By its first bytes, since a phone's photo is often only renamed to .jpg."""
    with source.open("rb") as file:
        return file.read(12)[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1")


def _flattened(original: Image.Image) -> Image.Image:
    profile, turn = original.info.get("icc_profile"), None
    original.draft(None, (_SIDE, _SIDE))
    original.load()
    with suppress(Exception):  # odd EXIF costs only the turn
        turn = _TURNS.get(original.getexif().get(_ORIENTATION, 1))
    image = original
    if image.mode.startswith("I"):  # sixteen bits of grey
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    if image.has_transparency_data or image.mode in ("P", "1"):
        image = image.convert("RGBA")
    # Not `thumbnail`, after which a HEIC with several images is loaded again at its full size.
    scale = min(1, _SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    original.close()
    image = image if turn is None else image.transpose(turn)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):
            own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = (
                ImageCms.profileToProfile(image, own, ImageCms.createProfile("sRGB"), outputMode="RGB")
                or image
            )
    return image.convert("RGB")
