"""Reading a player's photo, and cropping it. Any picture may be damaged, or made to exhaust memory."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps, UnidentifiedImageError

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo

MOST_BYTES = 40_000_000
MOST_JPEG_PIXELS = 80_000_000
MOST_PIXELS = 25_000_000
"""For PNG and WebP, which must be decoded at full size, and for a photo inside a list."""

MOST_ZOOM = 10
_STORED_SIDE = 1000
_PRINTED_SIDE = 640

warnings.filterwarnings("ignore", module="PIL")  # It remarks on large pictures, and on odd metadata.


def scaled_photo(content: bytes) -> Photo:
    """A picture file as a small upright JPEG, with no location or other metadata."""
    return Photo(_jpeg(_decoded(content, ("JPEG", "PNG", "WEBP"), MOST_JPEG_PIXELS)))


def photo_image(photo: Photo) -> Image.Image:
    """The whole of a list's photo."""
    return _decoded(photo.jpeg, ("JPEG",), MOST_PIXELS)


def crop_box(photo: Photo, width: int, height: int) -> tuple[float, float, float]:
    """The left, top and side of the square that prints, kept inside the picture."""
    side = min(width, height) / photo.zoom
    left = min(max(photo.x * width - side / 2, 0), width - side)
    return left, min(max(photo.y * height - side / 2, 0), height - side), side


@lru_cache(maxsize=64)
def cropped(photo: Photo) -> bytes:
    """The square that prints. It is always encoded afresh, so that no stranger's bytes reach a PDF."""
    image = photo_image(photo)
    left, top, side = crop_box(photo, *image.size)
    area = (left, top, min(left + side, image.width), min(top + side, image.height))
    return _jpeg(image.resize((_PRINTED_SIDE, _PRINTED_SIDE), Image.Resampling.BICUBIC, area))


def _decoded(content: bytes, formats: tuple[str, ...], most_jpeg_pixels: int) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(content), formats=formats)
        most = MOST_PIXELS if image.format in ("PNG", "WEBP") else most_jpeg_pixels
        if image.width * image.height <= most:
            return _bare(image)
    except Image.DecompressionBombError:
        most = most_jpeg_pixels
    except UnidentifiedImageError as error:
        raise ListbuilderError("this is not a JPEG, PNG or WebP picture") from error
    except Exception as error:  # Pillow's decoders and its EXIF reader fail in many ways.
        raise ListbuilderError("the picture is damaged or incomplete") from error
    raise ListbuilderError(f"the picture has more than {most // 1_000_000} megapixels: save a smaller copy")


def _bare(image: Image.Image) -> Image.Image:
    """The pixels alone: small, upright, and on white."""
    shrink = max(max(image.size) / _STORED_SIDE, 1)
    image.draft("RGB", (max(int(image.width / shrink), 1), max(int(image.height / shrink), 1)))
    if image.mode.startswith("I"):  # Sixteen-bit grey, which converting would clip to white.
        image = image.point(lambda level: level / 256).convert("L")
    elif image.mode not in ("RGB", "RGBA", "L") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((_STORED_SIDE, _STORED_SIDE), Image.Resampling.LANCZOS)
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright)
    return bare


def _jpeg(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=85)
    return stream.getvalue()
