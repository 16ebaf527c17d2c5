"""The share code: a whole list, less its photos, packed into one word."""

import base64
import re
import zlib
from itertools import islice
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.core.roster import Roster
from listbuilder.storage.limits import MOST_TEXT_CHARACTERS
from listbuilder.storage.saving import list_data
from listbuilder.storage.yaml_text import YamlFile, one_line, parse_yaml

# Mail wraps long words, so a code may run over lines. Base64's usual signs mean nothing to chat's Markdown.
_CODE = re.compile(r"\bLB([0-9]{1,4})-[\s>]*(eN[A-Za-z0-9+/\s>]*)")


def share_code(roster: Roster) -> str:
    """The list's code."""
    packed = zlib.compress(one_line(list_data(roster)).encode(), 9)
    return "LB1-" + base64.b64encode(packed).decode("ascii").rstrip("=")


def has_code_line(text: str) -> bool:
    """Whether a line of a text starts with something like a share code."""
    return any(
        not text[: code.start()].rpartition("\n")[2].strip("> `") for code in islice(_CODE.finditer(text), 99)
    )


def find_code(text: str, file: Path | str | None = None) -> YamlFile | None:
    """The list file inside the share code that a message holds, if it holds one."""
    code = _CODE.search(text)
    if code is None:
        return None
    line = text.count("\n", 0, code.start()) + 1
    if code[1] != "1":
        raise ListbuilderError(
            "this share code is from a newer Listbuilder. Update the app to open it", file, line
        )
    if _CODE.search(text, code.start(2)):
        raise ListbuilderError("there are several share codes here: use one at a time", file, line)
    letters = re.sub(r"[\s>]", "", code[2])
    unpacker = zlib.decompressobj()
    try:
        # The stream marks its own end, so padding and any words after the code do no harm.
        packed = base64.b64decode(letters + "A" * (-len(letters) % 4))
        content = unpacker.decompress(packed, MOST_TEXT_CHARACTERS + 1)
        if len(content) > MOST_TEXT_CHARACTERS:
            cause = f"the share code unpacks to over the limit of {MOST_TEXT_CHARACTERS:,} bytes"
            raise ListbuilderError(cause, file, line)
        if not unpacker.eof:
            raise zlib.error
        unpacked = content.decode()
    except (zlib.error, ValueError) as error:
        raise ListbuilderError(
            "the share code is cut short or mistyped: copy all of it again", file, line
        ) from error
    try:
        return YamlFile(parse_yaml(unpacked).data, file)
    except ListbuilderError as error:
        raise ListbuilderError(f"in the share code, {error.cause}", file, line) from error
