"""Installing a .vsix extension in each of a user's editors."""

from __future__ import annotations

import pwd

from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged
from ..._base.module import NoReturns, Run
from ..._model.findings import StepError
from ..._model.steps import VscodeStep
from .read import ask_editor, extension_id, read_editors


class Options(StepOptions):
    step: VscodeStep


def install_extension(run: Run[Options, NoReturns]) -> None:
    stack, user = stack_of(run.params), run.params["stack"]["user"]
    vsix = stack.cache / run.params["step"]["file"]
    if extension_id(vsix) is None and not run.check_mode:
        cause = f"{vsix.name} has no extension/package.json that names an extension."
        raise StepError("invalid-setting", cause, "Give a .vsix in ascend_vscode_extension.")
    for editor, has_it in read_editors(vsix, user).items():
        if not has_it and run.change(f"extension in {editor}", None, vsix.name):
            file = staged(stack, vsix.name, pwd.getpwnam(user).pw_uid)
            outcome = ask_editor(editor, user, "--install-extension", str(file), "--force")
            if not read_editors(vsix, user)[editor]:
                cause = f"{editor} {outcome.ending}, and does not list {extension_id(vsix)}."
                raise StepError(
                    "installer-failed", cause, "Check that the extension suits this editor.", outcome.tail()
                )
