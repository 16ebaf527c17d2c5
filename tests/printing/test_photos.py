import contextlib
import io
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from listbuilder.app.card_preview import card_preview
from listbuilder.app.photos import load_photo
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo
from listbuilder.printing import photos


def halves(width=200, height=100):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", (width, height), "blue")
    image.paste("red", (0, 0, width // 2, height))
    return image


def encoded(image, kind="JPEG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phone_photo_is_turned_upright_scaled_down_and_loses_its_location(tmp_path, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret place"}
    (tmp_path / "photo").write_bytes(encoded(halves(1200, 300), kind, exif=exif, comment="secret place"))
    jpeg = load_photo(tmp_path / "photo").jpeg
    image = opened(jpeg)
    assert image.size == (250, 1000)
    assert image.getpixel((100, 100))[0] > 200
    assert not image.getexif()
    assert b"secret" not in jpeg


@pytest.mark.parametrize(
    ("image", "kind", "expected"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("I;16", (9, 9), 32768), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
)
def test_transparent_deep_and_cmyk_pictures_keep_their_look(image, kind, expected):
    pixel = opened(photos.scaled_photo(encoded(image, kind)).jpeg).getpixel((4, 4))
    assert pixel == pytest.approx(expected, abs=4)


def claiming(width, height):
    """A tiny PNG whose header claims to be this large."""
    png = encoded(halves(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"text", "not a JPEG, PNG or WebP"),
        (encoded(halves(), "GIF"), "not a JPEG, PNG or WebP"),
        (encoded(halves())[:-300], "damaged"),
        (claiming(6000, 6000), "more than 25 megapixels"),
        (claiming(60000, 60000), "megapixels"),
    ],
    ids=["missing", "text", "gif", "cut short", "large", "enormous"],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "bad.jpg").write_bytes(content)
    with pytest.raises(ListbuilderError, match=rf"bad\.jpg: .*{cause}"):
        load_photo(tmp_path / "bad.jpg")


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.jpg").open("wb") as stream:
        stream.truncate(photos.MOST_BYTES + 1)
    with pytest.raises(ListbuilderError, match="over 40 MB"):
        load_photo(tmp_path / "big.jpg")


@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_a_damaged_picture_gives_a_photo_or_a_clear_refusal(kind, at, junk):
    content = encoded(halves(16, 8), kind)
    at %= len(content)
    with contextlib.suppress(ListbuilderError):
        assert opened(photos.scaled_photo(content[:at] + junk + content[at + len(junk) :]).jpeg).mode == "RGB"


@given(st.floats(0, 1), st.floats(0, 1), st.floats(1, 10), st.integers(1, 1000), st.integers(1, 1000))
def test_a_crop_never_leaves_the_picture(x, y, zoom, width, height):
    left, top, side, _ = photos.crop_box(Photo(b"", x, y, zoom), width, height)
    assert 0 <= left <= width - side
    assert 0 <= top <= height - side


@pytest.mark.parametrize(("x", "channel"), [(0, 0), (1, 2)])
def test_the_card_shows_the_cropped_part(warband, x, channel):
    front = card_preview(warband("A", photo=Photo(encoded(halves(400)), x=x)), 1, 100)[0]
    pixel = opened(front).getpixel((50, 20))
    assert pixel[channel] > 240
    assert sum(pixel) < 280


def test_a_broken_photo_in_a_list_names_its_fighter(printed, warband):
    with pytest.raises(ListbuilderError, match="photo of Ann cannot be printed"):
        printed(warband("Ann", photo=Photo(encoded(halves())[:-300])))


@pytest.mark.parametrize("aspect", [0.7, 1, 1.7])
def test_a_photo_zoomed_out_keeps_both_its_ends_and_its_edges_fill_the_frame(aspect):
    image = Image.new("RGB", (400, 100), "gray")
    image.paste("red", (20, 30, 60, 70))
    image.paste("blue", (340, 30, 380, 70))
    printed = opened(photos.cropped(Photo(encoded(image), zoom=0.25 * max(aspect, 1)), aspect))
    width, height = printed.size
    assert width / height == pytest.approx(aspect, abs=0.01)
    seen = [
        printed.getpixel((int(width * x), int(height * y))) for x, y in ((0.1, 0.5), (0.9, 0.5), (0.5, 0.02))
    ]
    for pixel, colour in zip(seen, ((255, 0, 0), (0, 0, 255), (128, 128, 128)), strict=True):
        assert pixel == pytest.approx(colour, abs=12)


@given(st.floats(0, 1), st.floats(0, 1), st.floats(1, 10), st.floats(0.5, 2))
def test_every_design_shows_all_of_a_square_that_was_cropped_for_the_first_release(x, y, zoom, aspect):
    photo = Photo(b"", x, y, zoom)
    left, top, side, _ = photos.crop_box(photo, 750, 1000)
    wide_left, wide_top, across, down = photos.crop_box(photo, 750, 1000, aspect)
    assert wide_left - 1e-6 <= left <= wide_left + across - side + 1e-6
    assert wide_top - 1e-6 <= top <= wide_top + down - side + 1e-6


@pytest.mark.parametrize("size", [(1, 1), (1000, 1), (1, 1000)])
@pytest.mark.parametrize(("zoom", "x"), [(0.1, 0), (0.1, 1), (1, 0.5), (10, 1)])
def test_the_thinnest_pictures_print_at_any_zoom(size, zoom, x):
    photo = Photo(encoded(Image.new("RGB", size)), x, x, zoom)
    assert opened(photos.cropped(photo, 1.7, "#000000")).width > 500


def test_bleed_is_added_around_the_crop_and_takes_nothing_from_it():
    image = Image.new("RGB", (900, 900), "blue")
    image.paste("red", (300, 300, 600, 600))
    photo = Photo(encoded(image), zoom=3)
    plain, bled = (opened(photos.cropped(photo, 1, bleed=share)) for share in (0, 0.1))
    assert plain.getpixel((10, 10))[0] > 200
    assert bled.getpixel((int(bled.width / 12) - 10, 300))[2] > 200
    assert bled.getpixel((int(bled.width / 12) + 10, 300))[0] > 200
