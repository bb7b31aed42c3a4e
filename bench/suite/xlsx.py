"""Workbooks of bordered grids, streamed as XML because openpyxl would take minutes."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

# A grid and the row for its figures. With a gap as well, 100,000 would not fit on a sheet.
PITCH = 10

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def relationships(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'


def border(place: int) -> str:
    """The lines of the cell at this place in its box."""
    row, column = divmod(place, 3)
    edges = {"left": column == 0, "right": column == 2, "top": row == 0, "bottom": row == 2}
    lines = "".join(
        f'<{side} style="{"medium" if is_edge else "thin"}"/>' for side, is_edge in edges.items()
    )
    return f"<border>{lines}<diagonal/></border>"


def styles() -> str:
    """After the default come nine black cell styles and nine blue, by place in the box."""
    fonts = "".join(
        f'<font><sz val="11"/><color rgb="{colour}"/><name val="Calibri"/></font>'
        for colour in ("FF000000", "FF0000FF")
    )
    fills = "".join(
        f'<fill><patternFill patternType="{pattern}"/></fill>' for pattern in ("none", "gray125")
    )
    cells = "".join(
        f'<xf fontId="{font}" borderId="{place + 1}" xfId="0" applyFont="1" applyBorder="1"/>'
        for font in range(2)
        for place in range(9)
    )
    plain = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'
    return (
        f'<styleSheet xmlns="{MAIN}"><fonts count="2">{fonts}</fonts>'
        f'<fills count="2">{fills}</fills>'
        f'<borders count="10"><border/>{"".join(map(border, range(9)))}</borders>'
        f'<cellStyleXfs count="1">{plain}</cellStyleXfs>'
        f'<cellXfs count="19">{plain}{cells}</cellXfs>'
        '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
        "</styleSheet>"
    )


FIXED_PARTS = {
    "[Content_Types].xml": (
        f'<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/xl/workbook.xml" ContentType="{CONTENT}.sheet.main+xml"/>'
        f'<Override PartName="/xl/styles.xml" ContentType="{CONTENT}.styles+xml"/>'
        f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{CONTENT}.worksheet+xml"/>'
        "</Types>"
    ),
    "_rels/.rels": relationships(officeDocument="xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relationships(
        worksheet="worksheets/sheet1.xml", styles="styles.xml"
    ),
    "xl/workbook.xml": (
        f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">'
        '<sheets><sheet name="Puzzles" sheetId="1" r:id="worksheet"/></sheets></workbook>'
    ),
    "xl/styles.xml": styles(),
}


def grid_rows(top: int, clues: str, shown: str, with_sums: bool) -> str:
    xml = []
    for row in range(9):
        number = str(top + row)
        xml.append(f'<row r="{number}">')
        for column, letter in enumerate("ABCDEFGHI"):
            clue, digit = clues[row * 9 + column], shown[row * 9 + column]
            style = 1 + row % 3 * 3 + column % 3 + (0 if digit == clue else 9)
            rest = "/>" if digit == "." else f"><v>{digit}</v></c>"
            xml.append(f'<c r="{letter}{number}" s="{style}"{rest}')
        if with_sums:
            xml.append(f'<c r="K{number}"><f>SUM(A{number}:I{number})</f><v>0</v></c>')
        xml.append("</row>")
    return "".join(xml)


def write_workbook(
    path: Path, grids: Iterable[tuple[bytes, bytes]], with_sums: bool = False
) -> Path:
    """Each grid is its clues and all that it shows. Digits that are no clues are blue."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, xml in FIXED_PARTS.items():
            package.writestr(name, xml)
        with package.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(f'<worksheet xmlns="{MAIN}"><sheetData>'.encode())
            for index, (clues, shown) in enumerate(grids):
                rows = grid_rows(1 + index * PITCH, clues.decode(), shown.decode(), with_sums)
                sheet.write(rows.encode())
            sheet.write(b"</sheetData></worksheet>")
    return path
