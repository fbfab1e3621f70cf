"""Source archives: PyPTO's third-party packages, MPICH, and PTO-ISA as GitHub would pack it."""

import io
import tarfile

from .. import paths
from . import headers, releases

NOTE = "// A stand-in from the npuops.ascend lab.\n"


def build(folder):
    _pack(folder, "json-3.11.3", {"CMakeLists.txt": "project(json)\n", "include/nlohmann/json.hpp": NOTE})
    _pack(folder, "libboundscheck-v1.1.16", {"Makefile": "all:\n", "include/securec.h": NOTE})
    for name in releases.CANN_CMAKE.values():
        _pack(folder, name, {"function/prepare.cmake": f"# A stand-in for {name}.\n"})
    _pack(folder, "mpich-4.2.3", {"configure": (paths.STANDINS / "mpich/configure").read_text()})
    for arch in ("x86_64", "aarch64"):
        _pack(folder, f"cpython-3.11.99-{arch}", {"NOTE": "It is only ever carried in a bundle.\n"})
    for commit, revision in releases.PTO_ISA_COMMITS.items():
        _pack(folder, f"pto-isa-{commit}", headers.pto_isa(revision), comment=commit)


def _pack(folder, top, files, **global_headers):
    contents = {f"{top}/{name}": text.encode() for name, text in files.items()}
    folders = {path[:index] for path in contents for index, letter in enumerate(path) if letter == "/"}
    with tarfile.open(folder / f"{top}.tar.gz", "w:gz", pax_headers=global_headers) as archive:
        for path in sorted({*folders, *contents}):
            data = contents.get(path, b"")
            member = tarfile.TarInfo(path)
            member.size, member.mtime = len(data), 1_750_000_000
            member.type = tarfile.DIRTYPE if path in folders else tarfile.REGTYPE
            member.mode = 0o775 if path in folders or data.startswith(b"#!") else 0o664
            archive.addfile(member, io.BytesIO(data))
