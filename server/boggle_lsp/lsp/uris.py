"""Document URIs, which clients spell in many ways."""

import re
from pathlib import Path
from urllib.parse import unquote

from pygls.uris import to_fs_path

_DRIVE = re.compile(r"^file:///[A-Za-z]:")


def _without_host(uri: str) -> str:
    return re.sub(r"^file://localhost/|^file:/(?!/)", "file:///", uri, flags=re.IGNORECASE)


def uri_key(uri: str) -> str:
    """Returns one spelling for a file. Clients differ in escapes, host and a drive's case."""
    plain = unquote(_without_host(uri), errors="surrogateescape")
    return _DRIVE.sub(lambda drive: drive[0].lower(), plain)


def path_of(uri: str) -> Path | None:
    """Returns the file or folder that a URI names, or None where it is not on disk."""
    try:
        path = to_fs_path(_without_host(uri))
    except ValueError:
        return None
    return Path(path) if path else None
