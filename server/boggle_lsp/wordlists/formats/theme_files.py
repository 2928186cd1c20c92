"""Gets the text of a file of theme words. A table becomes lines with tabs, as when it is copied.

The content tells the format, so a pipe or a wrong file name makes no difference.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any

from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.base.wording import clip, either
from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.reading import decoded
from boggle_lsp.wordlists.wordlist import Remark

MAX_UNPACKED_BYTES = 16 << 20
MAX_CELLS = 1_000_000

_ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WORD = "a Word file"
_SPREADSHEET = "a spreadsheet"
# How each format starts, and the name of a part that it holds. The first match wins.
_FORMATS = (
    (_ZIP, b"word/document", _WORD),
    (_ZIP, b"ppt/presentation", "a PowerPoint file"),
    (_ZIP, b"xl/workbook", _SPREADSHEET),
    (_ZIP, b"opendocument.spreadsheet", _SPREADSHEET),
    (_ZIP, b"opendocument.text", "an OpenDocument text (.odt)"),
    (_ZIP, b"collection.anki", "an Anki package (.apkg)"),
    (_ZIP, b".iwa", "a Pages, Numbers or Keynote file"),
    (_ZIP, b"", "a zip archive"),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "an old Word file (.doc)"),
    (_OLD_OFFICE, "EncryptedPackage".encode("utf-16-le"), "an Office file with a password"),
    (_OLD_OFFICE, "PowerPoint Document".encode("utf-16-le"), "a PowerPoint file"),
    (_OLD_OFFICE, b"", _SPREADSHEET),
    (b"%PDF-", b"", "a PDF file"),
    (b"{\\rtf", b"", "an RTF file"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), b"", "a picture"),
)
_MARKUP = re.compile(r"\s*+<(?:!doctype|html|\?xml|table|meta)", re.IGNORECASE)
_FILLED_CELL = re.compile(rb'<(?:\w++:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]{1,9})"[^<>/]*+>')
_WAY_OUT = "save or export it as plain text, CSV, .xlsx or .docx"

# Word keeps a second copy of each text box, as a fallback for old programs.
_SHOWN = "[not(ancestor::*[local-name() = 'Fallback'])]"


def list_text(data: bytes, language: Language) -> tuple[str, list[Remark]]:
    """Returns a file's text and any doubts about it, or raises `Unreadable`."""
    matches = (name for start, part, name in _FORMATS if data.startswith(start) and part in data)
    name = next(matches, None)
    if name is None:
        text, doubts = decoded(data, language)
        if _MARKUP.match(text):
            raise Unreadable(f"it is an HTML or XML file; {_WAY_OUT}")
        return text, doubts
    if name not in (_WORD, _SPREADSHEET):
        raise Unreadable(f"it is {name}; {_WAY_OUT}")
    try:
        if data.startswith(_ZIP):
            _check_size(data)
        return ("".join(_word_lines(data)), []) if name == _WORD else _sheet_text(data)
    except (Unreadable, ImportError, KeyboardInterrupt):
        raise
    except BaseException as error:  # the libraries' errors, and Rust's panic, share no other class
        raise Unreadable(f"it is {name}, but a damaged one ({clip(str(error), 80)})") from None


def _check_size(data: bytes) -> None:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(MAX_UNPACKED_BYTES, "unpacked, it is larger than the limit of {}")
        if damaged := archive.testzip():  # as one is that understates its size
            raise zipfile.BadZipFile(damaged)
        # Calamine fills the whole rectangle up to a sheet's last cell before it can tell its size.
        for part in archive.namelist():
            if places := _FILLED_CELL.findall(archive.read(part)):
                letters = max((len(column), column) for column, _ in places)[1]
                width = reduce(lambda number, letter: 26 * number + letter - ord("@"), letters, 0)
                _check_cells(max(int(row) for _, row in places), width)


def _check_cells(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise Unreadable(
            f"a sheet reaches row {height:,} and column {width:,}, past the limit of "
            f"{MAX_CELLS:,} cells; delete any stray cell, or copy the list to a new file"
        )


def _sheet_text(data: bytes) -> tuple[str, list[Remark]]:
    """Reads the first visible sheet that has more than a cover's few rows, and names the others."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    merits = {}
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        _check_cells(sheet.total_height + 1, sheet.total_width + 1)
        if sheet.height:
            merits[about.name] = (about.visible == SheetVisibleEnum.Visible, sheet.height > 2)
    if not merits:
        return "", []
    chosen = max(merits, key=merits.__getitem__)
    sheet = book.get_sheet_by_name(chosen, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    text = _with_tabs(map(_cell_text, row) for row in rows)
    if not (others := [f"“{clip(name)}”" for name in merits if name != chosen]):
        return text, []
    message = (
        f"Only the sheet “{clip(chosen)}” was read, and not {either(others)}. "
        "To read another, move it to the front or save it as CSV."
    )
    return text, [Remark(True, message)]


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(getattr(cell, "value", cell))  # an error such as #N/A has a `value`


def _word_lines(data: bytes) -> Iterator[str]:
    """Yields paragraphs and rows. Headings, page headers and footers become comments."""
    import docx

    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: style.name or "" for style in document.styles}
    for relation in document.part.rels.values():
        if relation.reltype.endswith(("/header", "/footer")):
            margin: Any = relation.target_part
            yield f"# {' '.join(_paragraphs(margin.element).split())}\n"
    for block in document.element.xpath(f"(//w:p | //w:tr)[not(ancestor::w:tr)]{_SHOWN}"):
        if block.tag.endswith("}tr"):
            cells = [""] * block.grid_before
            for cell in block.xpath("w:tc | w:sdt/w:sdtContent/w:tc"):
                cells += [_paragraphs(cell), *[""] * (min(cell.grid_span, 64) - 1)]
            yield _with_tabs([cells])
        elif styles.get(block.style, "").startswith(("Heading", "Title", "Subtitle")):
            yield f"# {' '.join(_runs(block).split())}\n"
        else:
            is_item = block.xpath("w:pPr/w:numPr") or styles.get(block.style, "").startswith("List")
            yield f"{'• ' if is_item else ''}{_runs(block)}\n"


def _paragraphs(element: Any) -> str:
    return "\n".join(map(_runs, element.xpath(f".//w:p{_SHOWN}")))


def _runs(paragraph: Any) -> str:
    """Returns a paragraph's text, with its links and tracked insertions but not its text boxes."""
    runs = paragraph.xpath(".//w:r[not(parent::w:del | parent::w:moveFrom)]")
    return "".join(run.text for run in runs if next(run.iterancestors(paragraph.tag)) is paragraph)


def _with_tabs(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, "excel-tab").writerows(rows)
    return text.getvalue()
