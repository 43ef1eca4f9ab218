"""Load points from files, uploads and Python objects. Each format's reader returns a `Table`."""

from halfwave.errors import ColumnsError
from halfwave.files.faces import sample_faces
from halfwave.files.loading import SUFFIXES, list_members, load, load_bytes
from halfwave.files.objects import as_cloud

__all__ = [
    "SUFFIXES",
    "ColumnsError",
    "as_cloud",
    "list_members",
    "load",
    "load_bytes",
    "sample_faces",
]
