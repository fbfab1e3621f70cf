"""The firmware and the driver, whole or half installed."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Collection, Iterator

from ..._act.part import Part, Uninstaller, as_recorded, forget_works
from ..._act.reboot import forget_reboot
from ..._base.cache import staged
from ..._base.files import remove
from ..._base.stack import Stack
from ..._model.findings import Finding, StepError
from ..._model.paths import MANIFESTS
from ..._read.hdk import installed_hdk
from ..._read.provenance import Provenance


class _HdkPart(Part):
    """Only Huawei's uninstaller removes it, and the node's own files tell whether that finished."""

    needs_host = True
    stops_agents = True

    def watched_folders(self) -> list[str]:
        """It is judged by who holds the chips: every shell that loaded CANN names its folder."""
        return []

    def is_there(self) -> bool:
        """Its record in /etc or in state.json outlasts its folder."""
        return True

    def unfinished_meanwhile(self) -> None:
        return None

    def delete(self) -> None:
        """An install that never began has left only its note in state.json."""


class _Firmware(_HdkPart):
    def forget(self, stack: Stack) -> None:
        forget_works(stack, [*self.works, "firmware"])


class _Driver(_HdkPart):
    def is_gone(self, left: Collection[Part]) -> bool:
        return super().is_gone(left) and not any(isinstance(other, _HalfDriver) for other in left)

    def findings_in(self, output: str) -> list[Finding]:
        cause = "The driver is uninstalled, but its modules are still loaded."
        pending = Finding("reboot-pending", cause, "Reboot the node to unload them.", "warning")
        return [pending] if "reboot needed" in output.lower() else []

    def forget(self, stack: Stack) -> None:
        # Firmware that was owed to this driver is owed no longer.
        kinds = ["driver", *([] if installed_hdk()[1]["version"] else ["firmware"])]
        forget_reboot(stack)
        remove(stack.path / MANIFESTS["driver"])
        forget_works(stack, [*kinds, *(work for work in stack.state()["installed"] if work.split(" ")[0] in kinds)])


class _HalfDriver(_Driver):
    def uninstaller(self, ours: Provenance) -> Uninstaller | None:
        """An install that was cut off early has left no script, but any driver's package can clear up after it."""
        if os.path.isfile(_script(self.paths[0])):
            return super().uninstaller(ours)
        packages = [file.name for file in ours.cached if file.match("*driver*.run")]
        if not packages:
            cause = f"The driver is half installed and has no uninstaller, and {ours.stack.cache} has no package of it."
            raise StepError("installer-failed", cause, "Run site.yml with --tags download, and then uninstall again.")
        return Uninstaller(["bash", str(staged(ours.stack, packages[-1], 0)), "--nox11", "--uninstall"], 0)


def _script(folder: str) -> str:
    return f"{folder}/script/uninstall.sh"


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    state, (driver, firmware) = ours.stack.state(), installed_hdk()
    owned = state["installed"]
    if firmware["version"]:
        title, folder = f"firmware {firmware['version']}", f"{firmware['prefix']}/firmware"
        work = as_recorded(title, owned)
        yield _Firmware(title, "driver", [folder], None, work in owned, ["bash", _script(folder)], [work])
    folder = f"{driver['prefix']}/driver"
    command = ["bash", _script(folder), "--quiet"]
    if driver["version"]:
        title = f"driver {driver['version']}"
        work = as_recorded(title, owned)
        yield _Driver(title, "driver", [folder], None, work in owned, command, [work])
    elif driver["recorded"]:  # the installer records its path first and its version last
        began_it = any(work.startswith("driver ") for work in owned)
        yield _HalfDriver("driver, half installed", "driver", [folder], None, began_it, command)
    elif "driver" in state["unfinished"]:
        yield _Driver("driver install that never began", "driver", [folder])
