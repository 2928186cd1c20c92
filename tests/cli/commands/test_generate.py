import json
import os
import signal
import sys

import pytest

from tests.wire import PATIENCE, started


@pytest.mark.stress
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_an_interrupt_prints_the_best_so_far(run):
    screen, terminal = os.openpty()
    with started(
        "generate", "--size", "3", "--maximize", "score", "--time-limit", "900", stderr=terminal
    ) as process:
        os.close(terminal)
        shown = b""
        while b"best so far" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        text = process.communicate(timeout=PATIENCE)[0]
    os.close(screen)
    assert process.returncode == 0
    assert f" {json.loads(run('solve', '-', '--json', stdin=text).stdout)['score']} points" in text


def test_a_title_is_text_for_people_and_itself_in_a_file(run):
    template = "title: \x1b[31mhi\n? ?\n? ?\n"
    assert "title: \x1b[31mhi\n" in run("generate", "-", stdin=template).stdout
    assert "title: \\x1b[31mhi\n" in run("generate", "-", stdin=template, terminal=True).stdout
    failed = run("generate", "-", "--min-words", "900", "--time-limit", "0.5", stdin=template)
    assert failed.status == 2
    assert "came closest:\n\ntitle: \\x1b[31mhi\n" in failed.stderr
