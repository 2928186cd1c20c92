"""Prints a sheet to PDF with the Chrome, Edge or Chromium that is installed.

The browser runs headless in a temporary folder, which holds its profile, the sheet and the PDF. It
is ended as soon as the PDF is whole, since on macOS it may never exit by itself.
"""

import os
import plistlib
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Cancel

_VARIABLE = "BOGGLE_LSP_BROWSER"
_COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"]
_COMMANDS += ["microsoft-edge", "microsoft-edge-stable", "chrome.exe", "msedge.exe"]
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_APPS = {"Google/Chrome": "chrome", "Microsoft/Edge": "msedge", "Chromium": "chrome"}
_SNAPS = Path("/snap/bin")

_FLAGS = (
    "--headless",
    "--no-pdf-header-footer",
    "--no-first-run",
    # No network, since no name or address resolves.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    # The user's keyring would ask for a password.
    "--password-store=basic",
    "--use-mock-keychain",
    # On Windows the browser may otherwise start itself anew, out of our reach.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
    # For speed. The features are parts of a window, which even a headless browser prepares.
    "--disable-pdf-tagging",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)

# A browser counts as hung after so many seconds, and one more for so many characters of the sheet.
_TIMEOUT = 60
_CHARACTERS_A_SECOND = 20_000

# The regions that use Letter paper, according to Unicode's CLDR.
_LETTER_LOCALE = re.compile(r"[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b")

# Our mark is a comment at the end, where it moves no offset. Saving notes in the PDF displaces it.
_MARK = b"%boggle-lsp\n"
_ENDING = rb"startxref\s+\d+\s+%%EOF\s*\Z"
_TAIL = 100  # bytes, which hold both


class CannotPrint(Exception):
    """There is no browser, or it made no PDF. The message gives the cause and the way out."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Or export the sheet as HTML, and print that.")


def print_to_pdf(sheet: str, paper: str | None, cancel: Cancel) -> bytes:
    """Returns the PDF of a sheet, on `a4`, `letter` or else the paper of the user's region."""
    browser = _find_browser()
    paper = paper or ("letter" if _LETTER_LOCALE.search(_locale_name()) else "a4")
    sheet = sheet.replace("</head>", f"<style>@page {{ size: {paper}; }}</style></head>", 1)
    try:
        parent = _snap_folder(browser)
        with TemporaryDirectory(prefix="boggle-", dir=parent, ignore_cleanup_errors=True) as folder:
            pdf = _print(browser, sheet, Path(folder), cancel)
    except OSError as error:
        raise _failure(browser, str(Unreadable.because(error))) from None
    body, keyword, rest = pdf.rpartition(b"startxref")
    return body + _MARK + keyword + rest


def is_exported_pdf(data: bytes) -> bool:
    """Whether `print_to_pdf` made a file, and no program has saved it since."""
    return bool(re.search(_MARK + _ENDING, data[-_TAIL:]))


def _find_browser() -> str:
    """Returns the browser's absolute path. Only the user's own setting may be a relative one."""
    if chosen := os.environ.get(_VARIABLE):
        if found := shutil.which(os.path.expanduser(chosen)):
            return os.path.abspath(found)
        raise CannotPrint(f"{_VARIABLE} is {clip(chosen, 200)}, which is no program. Correct it.")
    folders = [*os.get_exec_path(), str(_SNAPS)]
    places = [Path(folder, name) for name in _COMMANDS for folder in folders]
    for folder in ("/Applications", os.path.expanduser("~/Applications")):
        places += [Path(folder, f"{app}.app/Contents/MacOS/{app}") for app in _MAC_APPS]
    for app, name in _WINDOWS_APPS.items():
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
            places.append(Path(os.environ.get(variable, ""), app, f"Application/{name}.exe"))
    for place in places:
        if place.is_absolute() and shutil.which(str(place)):
            return str(place)
    raise CannotPrint(
        "A PDF needs Chrome, Edge or Chromium, and none was found. "
        f"Install one, or set {_VARIABLE} to its path."
    )


def _locale_name() -> str:
    """Returns a name such as `en_GB.UTF-8` or `en-GB`, or an empty one."""
    if name := os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG"):
        return name
    with suppress(OSError, ValueError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return str(winreg.QueryValueEx(key, "LocaleName")[0])
        mac = Path(os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist"))
        return str(plistlib.loads(mac.read_bytes()).get("AppleLocale", ""))
    return ""


def _snap_folder(browser: str) -> Path | None:
    """Returns a folder that the browser can use if it is a snap, which has a private /tmp."""
    name = Path(browser).name.removesuffix("-browser")  # Ubuntu's chromium-browser runs the snap
    if not (_SNAPS / name).exists():
        return None
    folder = Path.home() / "snap" / name / "common"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _print(browser: str, sheet: str, folder: Path, cancel: Cancel) -> bytes:
    source, output, log = folder / "sheet.html", folder / "sheet.pdf", folder / "log.txt"
    source.write_bytes(sheet.encode(errors="backslashreplace"))
    places = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={output}"]
    command = [browser, *_FLAGS, *places]
    if sys.platform != "win32" and os.geteuid() == 0:
        command.append("--no-sandbox")  # as root it will not start otherwise
    timeout = _TIMEOUT + len(sheet) // _CHARACTERS_A_SECOND
    deadline = time.monotonic() + timeout
    with log.open("wb") as stream:
        process = subprocess.Popen(
            [*command, source.as_uri()],
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
            cwd=folder,
            # Its other files go in the folder too. A whole path may be too long for its socket.
            env=os.environ | {"TMPDIR": ".", "BREAKPAD_DUMP_LOCATION": str(folder)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    try:
        while time.monotonic() < deadline:
            cancel.check()
            status = process.poll()
            with suppress(OSError):  # it is not there yet, or is locked while it is written
                if re.search(_ENDING, (pdf := output.read_bytes())[-_TAIL:]):
                    return pdf
            if status is not None:
                last_line = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
                said = f", after “{clip(last_line, 300)}”" if last_line else ""
                raise _failure(browser, f"it ended with status {status}{said}")
            time.sleep(0.01)
        raise _failure(browser, f"it was still running after {timeout} seconds")
    finally:
        _end_with_children(process)


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):  # they may all be gone
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            taskkill = os.path.expandvars(r"%SystemRoot%\System32\taskkill.exe")
            subprocess.run(
                [taskkill, "/f", "/t", "/pid", str(process.pid)],
                input=b"",
                capture_output=True,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
    process.kill()
    process.wait()


def _failure(browser: str, cause: str) -> CannotPrint:
    return CannotPrint(f"{browser} made no PDF: {cause}. Set {_VARIABLE} to another browser.")
