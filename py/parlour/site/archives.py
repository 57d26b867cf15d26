"""Zip and tar files, in memory."""

import tarfile
import zipfile
from io import BytesIO

from parlour.site.sources import Files


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes, so an unchanged site is not a new release."""
    result = BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression, 9)
    return result.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def untarred(content: bytes) -> Files:
    """An npm package's files, without the folder that holds them all."""
    with tarfile.open(fileobj=BytesIO(content)) as archive:
        return {
            entry.name.partition("/")[2]: file.read()
            for entry in archive
            if entry.isfile() and (file := archive.extractfile(entry))
        }
