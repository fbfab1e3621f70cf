"""A .vsix extension in a user's VS Code or code-server."""

from __future__ import annotations

import json
import os
import pwd
import shutil
import zipfile
import zlib
from pathlib import Path

from ..._base.process import Outcome, search_path
from ..._base.process import run as run_command
from ..._base.trust import open_to_others


def extension_id(vsix: Path) -> str | None:
    """publisher.name@version, as the editors list it."""
    try:
        with zipfile.ZipFile(vsix) as archive:
            package = json.loads(archive.read("extension/package.json"))
        return f"{package['publisher']}.{package['name']}@{package['version']}".lower()  # foreign
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile, zlib.error):
        return None


def _editors(user: str) -> list[str]:
    path = f"{search_path()}{os.pathsep}{os.path.expanduser(f'~{user}')}/.local/bin"
    found = filter(None, (shutil.which(name, path=path) for name in ("code", "code-server")))
    return [editor for editor in found if pwd.getpwnam(user).pw_uid or not open_to_others(Path(editor))]


def ask_editor(editor: str, user: str, *arguments: str) -> Outcome:
    account = pwd.getpwnam(user)
    # VS Code refuses root without these.
    as_root = ["--no-sandbox", f"--user-data-dir={account.pw_dir}/.config/Code"]
    flags = as_root if account.pw_uid == 0 and editor.endswith("/code") else []
    return run_command([editor, *flags, *arguments], 300, uid=account.pw_uid)


def read_editors(vsix: Path, user: str) -> dict[str, bool]:
    """Each editor, and whether it has the extension. None is asked before the file is on the node."""
    wanted = extension_id(vsix)
    listing = ("--list-extensions", "--show-versions")
    return {
        editor: wanted is not None and wanted in ask_editor(editor, user, *listing).output.lower().split()
        for editor in _editors(user)
    }
