"""The child process of `bot.files.workbook`: an xlsx file on standard input, its cells as JSON on standard output."""

import json
import re
import sys
from contextlib import suppress
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rules.reading.stat_blocks.block import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS
from rules.refusal import Refusal

# The checks are our own, since a library alone loses data: it gives a broken formula as an empty cell.
LARGEST_UNPACKED = 30_000_000  # bytes
MOST_SHEETS = 50
MOST_CELLS = 500_000  # in all sheets, up to the last filled one of each row
_MOST_CHARACTERS = 5_000_000
_MOST_MEMORY = 512 * 2**20

# <c r="B7"><v>…, but not <c r="B7"/> or <c r="B7"></c>
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>\s*<(?!/)')
# <c r="B7"><f>1+1</f></c>, or the same with an empty <v>
_NEVER_CALCULATED = re.compile(
    rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_ERROR = re.compile(rb'(<c [^<>]*)t="e"')  # a cell that shows #DIV/0! or the like


def read_cells(data: bytes, longest_cell: int) -> dict[str, Any]:
    book = CalamineWorkbook.from_filelike(_repacked(data))
    worksheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(worksheets) > MOST_SHEETS:
        raise Refusal(f"That workbook has more than {MOST_SHEETS} sheets. Copy those you need to a new one.")
    sheets, hidden = [], []
    cells = characters = 0
    for sheet in worksheets:
        if sheet.visible != SheetVisibleEnum.Visible:
            hidden.append(sheet.name[:LONGEST_CELL])
            continue
        values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        rows = [_texts(row, longest_cell) for row in values]
        cells += len(rows) + sum(map(len, rows))
        characters += sum(len(cell) for row in rows for cell in row)
        if cells > MOST_CELLS or characters > _MOST_CHARACTERS or any(len(row) > MOST_COLUMNS for row in rows):
            raise Refusal("That workbook holds too much. Copy the columns that you need to a new one.")
        if any(rows):
            sheets.append((sheet.name[:LONGEST_CELL], rows))
    return {"sheets": sheets, "hidden": hidden}


def _repacked(data: bytes) -> BytesIO:
    """The workbook's XML, measured, and with broken formulas as text, which calamine would give as empty cells."""
    packed = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(packed, "w") as target:
        if "xl/workbook.xml" not in source.namelist():
            raise Refusal("That file is an archive or a document, not an xlsx workbook. Save the table as xlsx or CSV.")
        if sum(part.file_size for part in source.infolist()) > LARGEST_UNPACKED:
            raise Refusal(f"That workbook unpacks to over {LARGEST_UNPACKED // 1_000_000} MB. Save the sheet as CSV.")
        for part in source.infolist():
            if part.filename.endswith((".xml", ".rels")):
                with source.open(part) as stream:
                    xml = stream.read(part.file_size)  # no further, even if the size is a lie
                _check_reach(xml)
                xml = _NEVER_CALCULATED.sub(rb'<c \1 t="str"><v>#UNCALCULATED</v></c>', xml)
                target.writestr(part.filename, _ERROR.sub(rb'\1t="str"', xml))
    packed.seek(0)
    return packed


def _check_reach(xml: bytes) -> None:
    """Refuse a cell that is far out. Calamine makes room for every cell up to the last, filled or not."""
    for match in _FILLED_CELL.finditer(xml):
        column = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(match[1])))
        if column > MOST_COLUMNS or int(match[2]) > MOST_ROWS:
            raise Refusal(
                f"That workbook has something in cell {(match[1] + match[2]).decode()}. "
                f"Keep each sheet within {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
            )


def _texts(row: list[Any], longest_cell: int) -> list[str]:
    while row and row[-1] == "":
        row.pop()
    # A spreadsheet shows 15 digits, so a formula's 2.9999999999999996 is 3.
    return [f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()[:longest_cell] for cell in row]


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS refuses, and so does a host with a lower limit
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def main() -> None:
    _limit_memory()
    try:
        answer = read_cells(sys.stdin.buffer.read(), int(sys.argv[1]))
    except Refusal as refusal:
        answer = {"refusal": str(refusal)}
    sys.stdout.buffer.write(json.dumps(answer, ensure_ascii=False).encode())


if __name__ == "__main__":
    main()
