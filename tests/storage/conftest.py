import io

import pytest
from PIL import Image

from listbuilder.app.files import open_list
from listbuilder.core.errors import ListbuilderError


@pytest.fixture
def opened(tmp_path):
    """Opens a file with this content."""

    def call(content, name="list.yaml", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_list(path, **options)

    return call


@pytest.fixture
def refusal(opened):
    """The error that opening a file with this content gives."""

    def call(content, name="list.yaml", **options):
        with pytest.raises(ListbuilderError) as caught:
            opened(content, name, **options)
        assert name in str(caught.value)
        return caught.value

    return call


@pytest.fixture
def jpeg():
    def call(size=(8, 8), kind="JPEG"):
        stream = io.BytesIO()
        Image.new("L", size).save(stream, kind)
        return stream.getvalue()

    return call
