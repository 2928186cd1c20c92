"""The PDF, as the machine's own Chromium prints it."""

import os
import re
import tempfile
from base64 import b64decode

import pytest

import boggle_lsp
from boggle_lsp.exporting.pdf import is_exported_pdf
from tests.exporting.samples import CLASSIC


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_sheet_and_its_key_are_printed_and_nothing_is_left(paper, points, tmp_path, monkeypatch):
    scratch = tmp_path / ("é #1 %41 " + "long " * 20 + "name")
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    for name in ("TMPDIR", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(scratch))
    monkeypatch.setenv("BOGGLE_LSP_BROWSER", os.environ.get("CHROMIUM", "chromium"))
    pdf = b64decode(boggle_lsp.export(CLASSIC, "pdf", paper=paper, title="Sunday")["content"])
    pages = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf)
    assert [tuple(round(float(side)) for side in page) for page in pages] == [points] * 2
    assert b"/Title (Sunday)" in pdf and is_exported_pdf(pdf)
    assert list(scratch.iterdir()) == []
