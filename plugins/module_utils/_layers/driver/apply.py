"""Installing the driver and the firmware, in the vendor's order."""

from __future__ import annotations

import contextlib
import os
import platform
import re
from pathlib import Path

from ..._act.agents import agents_stopped, start_agents
from ..._act.installer import Installer
from ..._act.reboot import note_reboot_due
from ..._act.recording import recording
from ..._base.cache import staged
from ..._base.module import Run
from ..._base.stack import Stack, flush
from ..._model.findings import Facts, Finding, StepError, repaired
from ..._model.hdk import lost_to_kernel, takes_firmware
from ..._model.versions import older, same
from ..._read.hdk import has_kernel_headers, installed_hdk, recorded_account
from ..._read.npu import read_npu
from ..._read.reboot import pending_reboot

_REBOOT_NEEDED = 2


def _installed() -> dict[str, Facts]:
    return dict(zip(("driver", "firmware"), installed_hdk()))


def _changes_access(package: Facts, driver: Facts) -> bool:
    return package.get("for_all") not in (None, bool(driver["for_all"]))


def _is_installed(part: str, package: Facts) -> bool:
    found = _installed()[part]
    sound = part == "firmware" or (found["complete"] and not (lost_to_kernel(found) or _changes_access(package, found)))
    return same(found["version"], package["version"]) and sound


def _driver_options(package: Facts, found: Facts) -> list[str]:
    """--upgrade needs only a recorded path, and keeps the account and the access. --full forgets all three."""
    if found["recorded"] and not _changes_access(package, found):
        return ["--upgrade"]
    options, account = ["--full"], recorded_account()
    if found["recorded"]:
        options.append(f"--install-path={found['prefix']}")
    if account:
        options += [f"--install-username={account[0]}", f"--install-usergroup={account[1]}"]
    for_all = found["for_all"] if package.get("for_all") is None else package["for_all"]
    # The installer takes root's account only for chips that are open to all.
    return [*options, "--install-for-all"] if for_all or "root" in (account or ()) else options


def _written(driver: Facts) -> int | None:
    """Every install writes this file anew, which tells a reinstall from an installer that did nothing."""
    file = Path(driver["prefix"], "driver/version.info")
    return file.stat().st_ctime_ns if os.path.isfile(file) else None


def _install(stack: Stack, part: str, package: Facts, wanted: dict[str, str | None]) -> None:
    before = _installed()[part]
    options = _driver_options(package, before) if part == "driver" else ["--upgrade" if before["version"] else "--full"]
    argv = ["bash", str(staged(stack, package["file"], 0)), "--nox11", *options, "--quiet"]
    written = _written(before) if part == "driver" else None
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
    installed = installed and (written is None or _written(after) != written)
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
    running, accepted = npu["firmware"]["running_version"], npu["driver"].get("firmware_ranges")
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
    if accepted and not takes_firmware(accepted, running):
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


def _forget_firmware(run: Run, stack: Stack) -> None:
    if "firmware" in stack.state()["unfinished"] and run.change("firmware install", "owed", None):
        stack.finish("firmware")
        if not _installed()["firmware"]["version"]:
            stack.disown(*(work for work in stack.state()["installed"] if work.startswith("firmware ")))


def _fault(part: str, package: Facts, found: Facts, unfinished: list[str]) -> tuple[str, str] | None:
    """What an install of the same version has repaired."""
    if part == "driver" and lost_to_kernel(found) and same(found["version"], package["version"]):
        return "driver-build-failed", "The driver was not built for the running kernel."
    if package.get("damaged"):
        return "files-damaged", "The driver's files were damaged."
    if part in unfinished or (same(found["version"], package["version"]) and not found.get("complete", True)):
        return "installer-failed", f"The {part} install was left unfinished."
    return None


def _install_parts(run: Run, stack: Stack) -> None:
    found, unfinished = _installed(), stack.state()["unfinished"]
    damaged = (run.params["driver"] or {}).get("damaged")
    # Over a working driver the firmware goes first; a bare node needs the driver to reach the chips.
    working = found["driver"]["complete"] and not lost_to_kernel(found["driver"]) and not damaged
    order = ("firmware", "driver") if working else ("driver", "firmware")
    packages = {part: run.params[part] for part in order if run.params[part]}
    wanted = {part: packages.get(part, found[part])["version"] for part in order}
    todo = [
        part
        for part, package in packages.items()
        if part in unfinished or package.get("damaged") or not _is_installed(part, package)
    ]
    if "driver" in todo and not run.check_mode:
        _require_headers()
    if "firmware" in todo and not found["driver"]["version"] and not run.check_mode:
        # Once a driver is there, a missing firmware record looks normal; remember that this one is owed.
        stack.begin("firmware")
    with contextlib.ExitStack() as stopped:
        for part in todo:
            if part == "firmware" and not run.check_mode and _hold_firmware_back(run, stack, packages[part]):
                continue
            if not run.check_mode:
                # Entered for each part, since a job may start between the two; the agents stay down for both.
                stopped.enter_context(agents_stopped(run, stack, f"install the {part}"))
            if run.change(part, found[part]["version"], wanted[part]):
                with recording(stack, part) if part == "driver" else contextlib.nullcontext():
                    _install(stack, part, packages[part], wanted)
                fault = _fault(part, packages[part], found[part], unfinished)
                run.findings += [repaired(*fault, f"installed {part} {wanted[part]}")] if fault else []


def install_hdk(run: Run) -> None:
    stack = Stack.of(run.params)
    run.returns["firmware_waits"] = False
    if run.params.get("forget_firmware"):
        _forget_firmware(run, stack)
    if run.params["driver"] or run.params["firmware"]:
        _install_parts(run, stack)
    else:
        for unit in start_agents(run, stack):
            run.change(unit, "stopped", "running")
