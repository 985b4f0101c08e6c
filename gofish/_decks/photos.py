"""Small copies of photos: the right way up, in the screen's colours, and with no metadata."""

import hashlib
import io
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageCms, ImageOps

from gofish._base.language import _
from gofish._decks.draft import BadSource

MOST_MEGAPIXELS, MOST_MEGABYTES = 52, 100  # a "50 megapixel" camera makes a little over fifty
_SIDE = 680  # pixels: a card's picture at 300 dots an inch

with suppress(ModuleNotFoundError):  # the installers leave the HEIC decoder out, as it comes with GPL code
    from pillow_heif import register_heif_opener

    register_heif_opener()
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # the limit here is lower than Pillow's


def small_copy(source: Path | bytes) -> tuple[str, bytes]:
    """Its id, and a JPEG. Raises BadSource."""
    too_large = BadSource(_("it is over {count} megapixels").format(count=50))
    try:
        if isinstance(source, Path) and source.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise BadSource(_("it is over {count} MB").format(count=MOST_MEGABYTES))
        file = source if isinstance(source, Path) else io.BytesIO(source)
        if "HEIF" not in Image.OPEN and _is_heic(source):
            raise BadSource(_("this edition cannot read HEIC: export the photos as JPEG, and add those"))
        with Image.open(file, formats=("JPEG", "PNG", "WEBP", *{"HEIF"} & Image.OPEN.keys())) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            small = _flattened(image)
    except BadSource:
        raise
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise BadSource(_("it cannot be read as a photo")) from error
    # A new picture carries over nothing but the pixels.
    Image.frombytes("RGB", small.size, small.tobytes()).save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return hashlib.sha256(jpeg.getvalue()).hexdigest()[:16], jpeg.getvalue()


def _is_heic(source: Path | bytes) -> bool:
    """By its first bytes, since a phone's photo is often only renamed to .jpg."""
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
        return file.read(12)[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1")


def _flattened(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft(None, (_SIDE, _SIDE))
    if image.mode.startswith("I"):  # sixteen bits of grey
        image = image.point(lambda level: level / 256).convert("L")
    if image.has_transparency_data or image.mode in ("P", "1"):
        image = image.convert("RGBA")
    image.thumbnail((_SIDE, _SIDE))
    image = ImageOps.exif_transpose(image)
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
