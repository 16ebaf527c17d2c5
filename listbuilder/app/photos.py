"""Photos of miniatures, from the player's files."""

from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Photo
from listbuilder.printing import photos


def load_photo(path: Path) -> Photo:
    """A JPEG, PNG or WebP file as a photo for a list: upright, scaled down, and without its metadata."""
    try:
        if path.exists() and not path.is_file():
            raise ListbuilderError("this is not a picture file")
        if path.stat().st_size > photos.MOST_BYTES:
            raise ListbuilderError(
                f"the file is over {photos.MOST_BYTES // 1_000_000} MB: save a smaller copy"
            )
        return photos.scaled_photo(path.read_bytes())
    except OSError as error:
        raise ListbuilderError(f"cannot be read: {error.strerror}", path) from error
    except ListbuilderError as error:
        raise ListbuilderError(error.cause, path) from error
