"""Word lists that are compressed with gzip."""

import io
import zlib

from boggle_lsp.base.files import TooLarge, Unreadable

_GZIP_SIGNATURE = b"\x1f\x8b"


def unpacked(data: bytes, limit: int) -> bytes:
    """Returns the content of a gzip file of up to `limit` bytes, and any other data as it is."""
    if not data.startswith(_GZIP_SIGNATURE):
        return data

    import gzip

    try:
        with gzip.open(io.BytesIO(data)) as file:
            size = 0
            while piece := file.read(1 << 20):  # measured first, so that a bomb takes no memory
                size += len(piece)
                if size > limit:
                    raise TooLarge(limit)
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise Unreadable("it is a damaged gzip file") from None
