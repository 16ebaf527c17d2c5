"""The sheets of an Excel or OpenDocument workbook, each as the text that copying its cells would give."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, SheetTypeEnum, SheetVisibleEnum, load_workbook

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_SHEET_CELLS, MOST_TEXT_CHARACTERS, MOST_UNPACKED_BYTES, TOO_LONG
from listbuilder.storage.text_file import read_bytes

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')
_TOO_WIDE = f"a sheet is over the limit of {MOST_SHEET_CELLS:,} cells: clear what lies far from the list"


def read_sheets(path: Path) -> dict[str, str]:
    """Every visible sheet that holds something, by name. A line's number is its row's."""
    stream = io.BytesIO(read_bytes(path))
    try:
        if zipfile.is_zipfile(stream):
            _check_size(zipfile.ZipFile(stream), path)
        stream.seek(0)
        book = load_workbook(stream)
        sheets = {
            sheet.name: _text(book.get_sheet_by_name(sheet.name), path)
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, RuntimeError) as error:
        cause = "this workbook is damaged or has a password: copy its cells and paste them"
        raise ListbuilderError(cause, path) from error
    return {name: text for name, text in sheets.items() if text.strip()}


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    """The library takes memory for every cell up to the last filled one, so this comes before it reads."""
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".bin"))]
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        cause = f"the workbook unpacks to over the limit of {MOST_UNPACKED_BYTES // 2**20} MB"
        raise ListbuilderError(cause, path)
    for part in parts:
        width = height = 0
        for cell in _FILLED_CELL.finditer(archive.read(part)):
            column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(cell[1])))
            width, height = max(width, column), max(height, int(cell[2]))
            if width * height > MOST_SHEET_CELLS:
                raise ListbuilderError(_TOO_WIDE, path)


def _text(sheet: CalamineSheet, path: Path) -> str:
    if (sheet.total_height + 1) * (sheet.total_width + 1) > MOST_SHEET_CELLS:
        raise ListbuilderError(_TOO_WIDE, path)
    stream = io.StringIO()
    writer = csv.writer(stream, "excel-tab", lineterminator="\n")
    characters = 0
    for row in sheet.to_python(skip_empty_area=False):
        cells = _cells(row)
        writer.writerow(cells if any(cells) else ())
        characters += sum(map(len, cells))
        if characters > MOST_TEXT_CHARACTERS:
            raise ListbuilderError(TOO_LONG, path)
    return stream.getvalue()


def _cells(row: Iterable[object]) -> list[str]:
    return [f"{cell:.15g}" if isinstance(cell, float) else " ".join(str(cell).splitlines()) for cell in row]
