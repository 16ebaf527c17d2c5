"""Reading a player's photo, and cropping it. Any picture may be damaged, or made to exhaust memory."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageFilter, ImageOps, UnidentifiedImageError

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo

MOST_BYTES = 40_000_000
MOST_JPEG_PIXELS = 80_000_000
MOST_PIXELS = 25_000_000
"""For PNG and WebP, which must be decoded at full size, and for a photo inside a list."""

FOOT = 0.17
"""A share of the whole picture's height."""

_STORED_SIDE = 1000
_PRINTED_SIDE = 600
_SURROUND_SIDE = 48

warnings.filterwarnings("ignore", module="PIL")  # It remarks on large pictures, and on odd metadata.


def scaled_photo(content: bytes) -> Photo:
    """A picture file as a small upright JPEG, with no location or other metadata."""
    return Photo(_jpeg(_decoded(content, ("JPEG", "PNG", "WEBP"), MOST_JPEG_PIXELS)))


def photo_image(photo: Photo) -> Image.Image:
    """The whole of a list's photo."""
    return _decoded(photo.jpeg, ("JPEG",), MOST_PIXELS)


def crop_box(photo: Photo, width: int, height: int, aspect: float = 1) -> tuple[float, float, float, float]:
    """The left, top, width and height of what prints in a frame that is `aspect` times as wide as tall.

    Each way, the crop is kept inside the picture, or if it is the larger, the picture inside the crop.
    """
    side = min(width, height) / photo.zoom
    across, down = side * max(aspect, 1), side / min(aspect, 1)

    def start(centre: float, crop: float, whole: int) -> float:
        low, high = sorted((0, whole - crop))
        return min(max(centre * whole - crop / 2, low), high)

    return start(photo.x, across, width), start(photo.y, down, height), across, down


@lru_cache(maxsize=64)
def cropped(photo: Photo, aspect: float = 1, fade: str = "", bleed: float = 0) -> bytes:
    """The part that prints. It is always encoded afresh, so that no stranger's bytes reach a PDF.

    With `fade`, a FOOT is added below the crop, which fades into that colour for a name to stand on.
    `bleed` is the share of its width that is added above it and to each side.
    """
    image = photo_image(photo)
    left, top, across, down = crop_box(photo, *image.size, aspect)
    if fade:
        down /= 1 - FOOT
    extra = across * bleed
    left, top, across, down = left - extra, top - extra, across + 2 * extra, down + extra
    scale = _PRINTED_SIDE / min(across, down)
    size = round(across * scale), round(down * scale)
    area = (max(left, 0), max(top, 0), min(left + across, image.width), min(top + down, image.height))
    shown = max(round((area[2] - area[0]) * scale), 1), max(round((area[3] - area[1]) * scale), 1)
    part = image.resize(shown, Image.Resampling.BICUBIC, area)
    if shown != size:
        part = _surrounded(part, size, (round(max(-left, 0) * scale), round(max(-top, 0) * scale)))
    if fade:
        ramp = Image.linear_gradient("L").point(lambda level: 255 * _eased((level - 168) / 58))
        part.paste(fade, mask=ramp.resize(size, Image.Resampling.BILINEAR))
    return _jpeg(part)


def _eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def _surrounded(part: Image.Image, size: tuple[int, int], corner: tuple[int, int]) -> Image.Image:
    """A picture in a larger frame, which its own edges fill, drawn out and blurred like a backdrop."""
    shrink = _SURROUND_SIDE / min(size)
    small = part.resize(
        (max(round(part.width * shrink), 1), max(round(part.height * shrink), 1)), Image.Resampling.BOX
    )
    backdrop = Image.new("RGB", (round(size[0] * shrink), round(size[1] * shrink)))
    columns = [min(max(x - round(corner[0] * shrink), 0), small.width - 1) for x in range(backdrop.width)]
    rows = [min(max(y - round(corner[1] * shrink), 0), small.height - 1) for y in range(backdrop.height)]
    backdrop.putdata([small.getpixel((x, y)) for y in rows for x in columns])
    whole = backdrop.filter(ImageFilter.GaussianBlur(3)).resize(size, Image.Resampling.BILINEAR)
    # The picture fades into the backdrop, on those sides where it has one.
    fade, mask = min(size) // 50, Image.new("L", size)
    left, top, right, bottom = *corner, corner[0] + part.width, corner[1] + part.height
    near = [edge + fade if edge else 0 for edge in (left, top)]
    far = [edge - fade if edge < end else end for edge, end in zip((right, bottom), size, strict=True)]
    mask.paste(255, (near[0], near[1], far[0], far[1]))
    whole.paste(part, corner, mask.filter(ImageFilter.BoxBlur(fade)).crop((left, top, right, bottom)))
    return whole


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
