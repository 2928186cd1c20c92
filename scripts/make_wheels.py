"""Builds a wheel for each platform from the sdist, cross-compiling the kernel with zig's clang.

`make wheels` runs it. Microsoft's compiler would leave out the vector path, and the machine's own
gcc would tie a wheel to the machine's glibc.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

KERNEL_IN_WHEEL = "boggle_lsp/engine/backends/native"
KERNEL_SOURCES = f"server/{KERNEL_IN_WHEEL}"
PYTHON_AND_ABI = "cp311-abi3"
C_FLAGS = (
    *("-shared", "-s", "-O3", "-fomit-frame-pointer", "-fwrapv"),
    *("-DNDEBUG", "-DPy_LIMITED_API=0x030B0000"),
)


class Platform(NamedTuple):
    """A platform, by the name that each tool has for it."""

    conda_name: str
    zig_target: str
    wheel_tags: tuple[str, ...]

    @property
    def is_windows(self) -> bool:
        return "windows" in self.zig_target


def linux(conda_name: str, processor: str) -> Platform:
    tags = (f"manylinux2014_{processor}", f"manylinux_2_17_{processor}")
    return Platform(conda_name, f"{processor}-linux-gnu.2.17", tags)


PLATFORMS = (
    linux("linux-64", "x86_64"),
    linux("linux-aarch64", "aarch64"),
    Platform("win-64", "x86_64-windows-gnu", ("win_amd64",)),
)


def run_module(*command: str | Path, environment: Mapping[str, str] = os.environ) -> None:
    """Runs a Python module, and shows what it printed only if it fails."""
    ran = subprocess.run(
        [sys.executable, "-m", *command], env=environment, capture_output=True, text=True
    )
    if ran.returncode:
        sys.exit(f"{ran.stdout}{ran.stderr}{command[0]} failed.")


def unpack_without_kernel(source: Path, scratch: Path) -> Path:
    """Returns a folder with all that the wheels share. It also has Cython write the kernel's C."""
    no_compiler = os.environ | {"CC": "false"}
    build = ("build", "--wheel", "--no-isolation", "--outdir", scratch, source)
    run_module(*build, environment=no_compiler)
    (wheel,) = scratch.glob("*.whl")
    shutil.unpack_archive(wheel, scratch / "shared", "zip")
    return scratch / "shared"


def compile_kernel(platform: Platform, source: Path, python: Path, contents: Path) -> None:
    """Compiles the kernel into a wheel's contents, with the headers of the platform's Python."""
    if platform.is_windows:
        name = "kernel.pyd"
        # pyconfig.h defines MS_WIN64 only for Microsoft's compiler.
        flags = ["-DMS_WIN64", f"-I{python}/include", f"{python}/libs/python3.lib"]
    else:
        name = "kernel.abi3.so"
        flags = ["-fPIC", f"-I{python}/include/python3.11"]
    if platform.zig_target.startswith("x86_64"):
        # Otherwise clang turns conditional moves into branches, and scoring takes a quarter longer.
        flags += ["-mllvm", "-x86-cmov-converter=false"]
    built = contents.parent / name  # apart, since the linker leaves other files beside it
    run_module(
        *("ziglang", "cc", "-target", platform.zig_target, *C_FLAGS, "-o", built),
        f"-I{source / KERNEL_SOURCES}",
        source / "build/cython" / KERNEL_SOURCES / "kernel.c",
        source / KERNEL_SOURCES / "worklist.c",
        *flags,
    )
    built.rename(contents / KERNEL_IN_WHEEL / name)


def pack(platform: Platform, contents: Path, destination: Path) -> None:
    """Zips a wheel's contents, under the platform's tags."""
    (metadata,) = contents.glob("*.dist-info/WHEEL")
    tags = "".join(f"Tag: {PYTHON_AND_ABI}-{tag}\n" for tag in platform.wheel_tags)
    metadata.write_text(re.sub(r"(?:^Tag: .*\n)+", tags, metadata.read_text(), flags=re.MULTILINE))
    run_module("wheel", "pack", "--dest-dir", destination, contents)


def make_wheels(sdist: Path, pythons: Path, scratch: Path) -> None:
    shutil.unpack_archive(sdist, scratch)
    source = scratch / sdist.name.removesuffix(".tar.gz")
    shared = unpack_without_kernel(source, scratch)

    def make_wheel(platform: Platform) -> None:
        contents = scratch / platform.conda_name / "contents"
        shutil.copytree(shared, contents)
        compile_kernel(platform, source, pythons / platform.conda_name, contents)
        pack(platform, contents, sdist.parent)

    with ThreadPoolExecutor() as threads:
        list(threads.map(make_wheel, PLATFORMS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sdist", type=Path, help="the wheels are put beside it")
    parser.add_argument("pythons", type=Path, help="a folder with Python 3.11 for each platform")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        make_wheels(arguments.sdist, arguments.pythons, Path(scratch))
    print(*sorted(arguments.sdist.parent.glob("*.whl")), sep="\n")


if __name__ == "__main__":
    main()
