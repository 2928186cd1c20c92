import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from boggle_lsp.base.files import Unreadable
from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.formats.theme_files import MAX_UNPACKED_BYTES, list_text
from boggle_lsp.wordlists.formats.theme_words import read_theme_words

ENGLISH = languages()["en"]
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read(data, column=None):
    text, doubts = list_text(data, ENGLISH)
    words, clues, remarks = read_theme_words(text, ENGLISH, column)
    return words, clues, " ".join(message for _, message in (*doubts, *remarks))


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(**sheets):
    """Makes an .xlsx file from each sheet's cells, by their places."""

    def cell(place, value):
        text = f't="inlineStr"><is><t>{value}</t></is>'
        return f'<c r="{place}" {text if isinstance(value, str) else f"><v>{value}</v>"}</c>'

    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="{name}" Type="{kind}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    main = f'<Relationship Id="a" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, cells in sheets.items():
        rows = "".join(f"<row>{cell(*each)}</row>" for each in cells.items())
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts)


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def test_a_sheet_is_a_table_whose_columns_count_from_a():
    cells = {"B2": 1, "C2": "ice cap", "D2": 'a "thick"\nsheet', "B3": 2, "C3": "fjord"}
    for column in (None, "3"):
        words, clues, remarks = read(workbook(Land=cells), column)
        assert (words, clues) == (["ice cap", "fjord"], {"ice cap": 'a "thick" sheet'})
        assert "column 2 (“1”)" in remarks


def test_a_cover_is_passed_over_and_other_sheets_are_named():
    pets = {"A1": "cat", "A2": "dog", "A3": "hen"}
    words, _, remarks = read(workbook(Cover={"A1": "Hello"}, Blank={}, Pets=pets, More=pets))
    assert words == ["cat", "dog", "hen"]
    assert "Only the sheet “Pets” was read, and not “Cover” or “More”." in remarks


def test_a_word_file_gives_its_list_and_quotes_its_headings():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Oak School"
    document.add_heading("Oceans")
    document.add_paragraph("Mrs Smith")
    document.add_paragraph("Blue Whale", "List Number")
    inserted = f"<w:ins {nsdecls('w')}><w:r><w:t>fish</w:t></w:r></w:ins>"
    document.add_paragraph("Star", "List Number")._p.append(parse_xml(inserted))
    words, _, remarks = read(saved(document))
    assert words == ["Blue Whale", "Starfish"]
    assert all(text in remarks for text in ("Oak School", "Oceans", "Mrs Smith"))


@pytest.mark.parametrize(
    ("rows", "clues"),
    [
        ([["Word", "Meaning"], ["cat", "a\npet"], ["dog", ""]], {"cat": "a pet"}),
        ([["cat\n\ndog", ""]], {}),
    ],
)
def test_a_table_in_a_word_file(rows, clues):
    document = docx.Document()
    for row, texts in zip(document.add_table(len(rows), 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    assert read(saved(document))[:2] == (["cat", "dog"], clues)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_in_any_usual_encoding(encoding):
    assert read("café\r\nnaïve\r\n".encode(encoding)) == (["café", "naïve"], {}, "")


UNREADABLE = {
    "a PDF file": b"%PDF-1.7\ncat\n",
    "an RTF file": rb"{\rtf1 cat\par dog}",
    "an HTML or XML file": b"<!DOCTYPE html>\n<p>\ncat\n",
    "an old Word file": OLD_OFFICE + "WordDocument".encode("utf-16-le"),
    "with a password": OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "a Pages": zipped({"Index/Document.iwa": ""}),
    "an Anki package": zipped({"collection.anki21": ""}),
    "a zip archive": zipped({"words.txt": "cat"}),
    "a Word file, but a damaged one": zipped({"word/document.xml": "<"}),
    "a spreadsheet, but a damaged one": workbook(Pets={"A1": "cat"})[:-30],
    "limit of 16 MB": zipped({"word/document.xml": " " * (MAX_UNPACKED_BYTES + 1)}),
    "limit of 1,000,000 cells": workbook(Far={"A1": "cat", "Z40000": "dog"}),
    "row 1,048,576 and column 16,384": workbook(Far={"A1": "cat", "XFD1048576": "dog"}),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_any_other_file_is_refused_with_the_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read(UNREADABLE[cause])
