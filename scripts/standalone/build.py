"""Freezes the server, with the Python that runs this script, into a folder that needs no Python.

`make standalone` and the release workflow run it with conda-forge's Python, which needs only an
old C library. It leaves `boggle-lsp/` and an archive of it in the destination.
"""

import argparse
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

NAME = "boggle-lsp"
PYINSTALLER = "pyinstaller==6.22.3"
IS_WINDOWS = sys.platform == "win32"
OLDEST_GLIBC = (2, 28)  # as for VS Code

# Libraries import these where they can, and the server has no use for them.
UNUSED_MODULES = (
    *("_distutils_hack", "pkg_resources", "setuptools", "packaging"),
    *("curses", "readline", "tkinter", "pydoc", "unittest", "sqlite3", "ssl", "multiprocessing"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify"),
)
SHORTEST_SESSION: list[dict[str, object]] = [
    {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
    {"id": 2, "method": "shutdown"},
    {"method": "exit"},
]


def run(*command: str | Path, stdin: str = "") -> str:
    """Returns what a command prints, or exits with that if it fails."""
    ran = subprocess.run(command, input=stdin.encode(), capture_output=True)
    if ran.returncode:
        sys.exit(f"{(ran.stdout + ran.stderr).decode(errors='replace')}{command[0]} failed.")
    return ran.stdout.decode(errors="replace")


def install(package: Path, environment: Path) -> tuple[Path, set[str]]:
    """Installs the server and PyInstaller in a new environment.

    Returns its Python, and the packages that came with the server.
    """
    venv.create(environment, with_pip=True)
    paths = sysconfig.get_paths("venv", {"base": str(environment), "platbase": str(environment)})
    # By PEP 600, this keeps pip from taking a wheel that needs this machine's newer glibc.
    Path(paths["purelib"], "_manylinux.py").write_text(
        f"def manylinux_compatible(major, minor, _): return (major, minor) <= {OLDEST_GLIBC}\n"
    )
    python = Path(paths["scripts"], "python")
    site = Path(paths["purelib"])
    before = set(site.glob("*/__init__.py"))
    run(python, "-m", "pip", "install", "--only-binary", ":all:", package)
    packages = {file.parent.name for file in set(site.glob("*/__init__.py")) - before}
    run(python, "-m", "pip", "install", PYINSTALLER)
    return python, packages


def freeze(python: Path, packages: set[str], scratch: Path) -> Path:
    """Runs PyInstaller, and returns the folder that it made."""
    run(
        *(python, "-m", "PyInstaller", Path(__file__).with_name("start.py"), "--name", NAME),
        *("--distpath", scratch, "--workpath", scratch / "work", "--specpath", scratch),
        # PyInstaller sees no import that is made by name, or from compiled code.
        *(f"--collect-submodules={package}" for package in sorted(packages)),
        *(f"--collect-data={package}" for package in ("boggle_lsp", "chardet")),
        f"--recursive-copy-metadata={NAME}",  # which has the licences
        *(f"--exclude-module={module}" for module in UNUSED_MODULES),
        "--noupx",
        *(["--strip"] if sys.platform == "linux" else []),
    )
    # These two would be this machine's, which need its glibc. Every Linux has its own.
    for library in ("libstdc++.so.6", "libgcc_s.so.1"):
        (scratch / NAME / "_internal" / library).unlink(missing_ok=True)
    return scratch / NAME


def copy_licences(folder: Path) -> None:
    """Copies the licence of each conda package, Python included, that has a file in the folder."""
    bundled = {file.name for file in (folder / "_internal").iterdir() if file.is_file()}
    for record in Path(sys.prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["extracted_package_dir"], "info/licenses")
        if licences.is_dir() and bundled & {Path(file).name for file in package["files"]}:
            shutil.copytree(licences, folder / "licences" / package["name"])


def tried_version(program: Path) -> str:
    """Returns the program's version, or exits if it lacks the kernel or cannot serve an editor."""
    about = run(program, "--version")
    if "(compiled kernel, " not in about:
        sys.exit(f"The frozen server must run on the compiled kernel, but says: {about}")
    bodies = (json.dumps({"jsonrpc": "2.0", **message}) for message in SHORTEST_SESSION)
    frames = (f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)
    run(program, "--stdio", stdin="".join(frames))
    return about.split()[1]


def build(package: Path, destination: Path, scratch: Path) -> Path:
    """Builds the folder and its archive, and returns the archive."""
    frozen = freeze(*install(package, scratch / "venv"), scratch)
    copy_licences(frozen)
    version = tried_version(frozen / NAME)
    folder = destination / NAME
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(frozen, folder)  # with no symbolic links, which a .vsix cannot hold
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    processor = sysconfig.get_platform().rpartition("-")[2]
    stem = destination / f"{NAME}-{version}-{system}-{processor}"
    return Path(shutil.make_archive(str(stem), "zip" if IS_WINDOWS else "gztar", destination, NAME))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the wheel for this platform, or the sdist")
    parser.add_argument("destination", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(build(arguments.package.resolve(), arguments.destination, Path(scratch)))


if __name__ == "__main__":
    main()
