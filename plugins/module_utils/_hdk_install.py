"""Installing the driver and the firmware, in the vendor's order."""

from __future__ import annotations

import platform
import re
from pathlib import Path

from ._cache import staged
from ._findings import Facts, Finding, StepError, repaired
from ._hdk import has_kernel_headers, installed_hdk, lost_to_kernel
from ._installer import Installer
from ._module import Run
from ._npu import read_npu, refuse_while_held
from ._reboot import note_reboot_due, pending_reboot
from ._stack import Stack, flush
from ._versions import older, same, within

_REBOOT_NEEDED = 2


def _installed() -> dict[str, Facts]:
    return dict(zip(("driver", "firmware"), installed_hdk()))


def _is_installed(part: str, version: str) -> bool:
    found = _installed()[part]
    return same(found["version"], version) and (part == "firmware" or (found["complete"] and not lost_to_kernel(found)))


def _install(run: Run, stack: Stack, part: str, package: Facts, wanted: dict[str, str | None]) -> None:
    refuse_while_held(run.params, f"install the {part}")
    before = _installed()[part]
    # --upgrade keeps the recorded user and path; it needs a whole install to start from.
    action = "--upgrade" if before["version"] and before.get("complete", True) else "--full"
    argv = ["bash", str(staged(stack, package["file"], 0)), "--nox11", action, "--quiet"]
    earlier_marker = stack.state()["reboot"]
    # Noted first: a run that dies here must not forget it.
    note_reboot_due(stack, **wanted)
    # Repairing a version that someone else installed does not make it ours.
    if not same(before["version"] or (earlier_marker or {}).get(part), package["version"]) or part == "firmware":
        stack.own(f"{part} {package['version']}")
    stack.begin(part)
    installer = Installer(stack, argv, package["file"], 0)
    good = installer.outcome.rc in (0, _REBOOT_NEEDED)
    after = _installed()[part]
    installed = same(after["version"], package["version"]) and after.get("complete", True)
    immediate = installer.outcome.rc == 0 and part == "driver" and not re.search("[Rr]eboot", installer.outcome.output)
    untouched = not (good and installed) and after == before
    if immediate or untouched:
        stack.remember(reboot=earlier_marker)
    if untouched and before["version"] and not same(before["version"], package["version"]):
        stack.finish(part)
    installer.require((0, _REBOOT_NEEDED), f"{part} {package['version']}", installed)
    flush(Path(_installed()["driver"]["prefix"]))
    stack.finish(part)


def _hold_firmware_back(run: Run, stack: Stack, package: Facts) -> bool:
    """What a new node's chips came with shows only once they run, so the plan could not see a downgrade."""
    npu = read_npu()
    running, accepted = npu["firmware"]["running_version"], npu["driver"]["firmware_range"]
    if not npu["chips"] and pending_reboot(npu, stack.state()):
        run.returns["firmware_waits"] = True
        return True
    if package.get("downgrade") or not running or not older(package["version"], running):
        return False
    stack.finish("firmware")
    cause = f"The chips run firmware {running}, which is newer than {package['version']}."
    fix = (
        "Pin the driver that goes with it or, to downgrade, set ascend_firmware_version and ascend_allow_irreversible."
    )
    if package.get("pinned"):
        raise StepError("irreversible-change", cause, fix)
    if accepted and not within(running, *accepted):
        raise StepError("driver-firmware-mismatch", f"{cause} This driver does not take it.", fix)
    run.findings.append(Finding("pairing-unknown", cause, fix, "warning", action="kept it"))
    return True


def _require_headers() -> None:
    """The installer deletes the old driver before it finds that it cannot build the new one."""
    kernel = platform.release()
    if not has_kernel_headers():
        raise StepError(
            "driver-build-failed",
            f"The headers of the running kernel are missing: /lib/modules/{kernel}/build. The driver was not touched.",
            f"Install linux-headers-{kernel} (kernel-devel-{kernel} with dnf), or boot a kernel that has headers.",
        )


def install_hdk(run: Run) -> None:
    stack = Stack.of(run.params)
    found, unfinished = _installed(), stack.state()["unfinished"]
    run.returns["firmware_waits"] = False
    # Over a working driver the firmware goes first; a bare node needs the driver to reach the chips.
    working = found["driver"]["complete"] and not lost_to_kernel(found["driver"])
    order = ("firmware", "driver") if working else ("driver", "firmware")
    packages = {part: run.params[part] for part in order if run.params[part]}
    wanted = {part: packages.get(part, found[part])["version"] for part in order}
    todo = [part for part in packages if part in unfinished or not _is_installed(part, packages[part]["version"])]
    if "driver" in todo and not run.check_mode:
        _require_headers()
    if "firmware" in todo and not found["driver"]["version"] and not run.check_mode:
        # Once a driver is there, a missing firmware record looks normal; remember that this one is owed.
        stack.begin("firmware")
    for part in todo:
        if part == "firmware" and not run.check_mode and _hold_firmware_back(run, stack, packages[part]):
            continue
        if run.change(part, found[part]["version"], wanted[part]):
            _install(run, stack, part, packages[part], wanted)
            if part in unfinished or same(found[part]["version"], wanted[part]):
                fault = ("installer-failed", f"The {part} install was left unfinished.")
                if part == "driver" and lost_to_kernel(found[part]):
                    fault = ("driver-build-failed", "The driver was not built for the running kernel.")
                run.findings.append(repaired(*fault, f"installed {part} {wanted[part]}"))
