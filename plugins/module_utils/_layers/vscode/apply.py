"""Installing a .vsix extension in each of a user's editors."""

from __future__ import annotations

import pwd

from ..._base.cache import staged
from ..._base.module import Run
from ..._base.stack import Stack
from ..._model.findings import StepError
from .read import ask_editor, extension_id, read_editors


def install_extension(run: Run) -> None:
    vsix, user = Stack(run.params["stack_path"]).cache / run.params["file"], run.params["user"]
    if extension_id(vsix) is None and not run.check_mode:
        cause = f"{vsix.name} has no extension/package.json that names an extension."
        raise StepError("invalid-setting", cause, "Give a .vsix in ascend_vscode_extension.")
    for editor, has_it in read_editors(vsix, user).items():
        if not has_it and run.change(f"extension in {editor}", None, vsix.name):
            file = staged(Stack(run.params["stack_path"]), vsix.name, pwd.getpwnam(user).pw_uid)
            outcome = ask_editor(editor, user, "--install-extension", str(file), "--force")
            if not read_editors(vsix, user)[editor]:
                cause = f"{editor} {outcome.ending}, and does not list {extension_id(vsix)}."
                raise StepError(
                    "installer-failed", cause, "Check that the extension suits this editor.", outcome.tail()
                )
