"""Other builds of the kernel pass the engine's tests. `make test-release` installs their tools."""

import sys

from tests.builds.installs import run

PROBE = """
from boggle_lsp.engine.backends.native import kernel
from boggle_lsp.engine.backends.selection import choose_backend
print(kernel.__file__, choose_backend().description)
"""
SANITIZE = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fwrapv"


def build_and_test(checkout, instruction_set, selection, *, sanitized=False, **compiler):
    # A failed build is no error, and would leave the last one in use.
    for old in list(checkout.rglob("*.so")):
        old.unlink()
    run(sys.executable, "setup.py", "build_ext", "--inplace", "--force", cwd=checkout, **compiler)
    environment = {"PYTHONPATH": str(checkout / "server"), "BOGGLE_LSP_KERNEL": instruction_set}
    if sanitized:  # Python itself keeps memory at exit, so leaks are not looked for
        runtime = run("gcc", "-print-file-name=libasan.so", cwd=checkout).strip()
        environment |= {
            "LD_PRELOAD": runtime,
            "ASAN_OPTIONS": "detect_leaks=0",
            "PYTHONMALLOC": "malloc",
        }
    used = run(sys.executable, "-c", PROBE, cwd=checkout, **environment)
    assert used.startswith(str(checkout)) and f"compiled kernel, {instruction_set}" in used
    assert " passed" in run(
        sys.executable,
        "-m",
        "pytest",
        "-qxs",
        "tests/engine",
        "tests/generating",
        "-k",
        selection,
        cwd=checkout,
        **environment,
    )


def test_under_the_sanitizers(checkout):
    build_and_test(checkout, "", "not python and not reference", sanitized=True, CFLAGS=SANITIZE)


def test_with_a_compiler_that_has_no_gnu_builtins(checkout):
    build_and_test(checkout, "scalar", "scalar", CC="tcc", LDSHARED="tcc -shared", CFLAGS="")
