import json
import os
import signal
import sys

import pytest

from tests.wire import PATIENCE, cli, started


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_an_interrupt_prints_the_best_so_far():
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
    assert f" {json.loads(cli('solve', '-', '--json', stdin=text).stdout)['score']} points" in text
