"""Installing the driver and the firmware, in the vendor's order."""

from __future__ import annotations

import contextlib
import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

from ..._act.agents import agents_stopped, start_agents
from ..._act.installer import Installer
from ..._act.reboot import note_reboot_due
from ..._act.recording import recording
from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged
from ..._base.module import Journal, Run
from ..._base.stack import Stack, flush
from ..._model.finding_ids import FindingId
from ..._model.findings import Finding, StepError, repaired
from ..._model.hardware_facts import HDK_PARTS, DriverFiles, FirmwareFiles, HdkPart
from ..._model.hdk import lost_to_kernel, takes_firmware
from ..._model.steps import DriverStep, HdkPackage
from ..._model.typing_forms import Literal, TypedDict
from ..._model.versions import older, same
from ..._read.hdk import has_kernel_headers, installed_hdk, recorded_account
from ..._read.npu import read_npu
from ..._read.reboot import pending_reboot

_REBOOT_NEEDED = 2
# `settle` comes after any reboot: it drops an owed firmware install, and starts the agents that are still stopped.
Phase = Literal["install", "settle"]


class Options(StepOptions):
    step: DriverStep
    phase: Phase


class Returns(TypedDict, total=False):
    firmware_waits: bool


class _OnDisk(NamedTuple):
    driver: DriverFiles
    firmware: FirmwareFiles

    def files(self, part: HdkPart) -> DriverFiles | FirmwareFiles:
        return self.driver if part == "driver" else self.firmware

    def has(self, part: HdkPart, package: HdkPackage) -> bool:
        return same(self.files(part)["version"], package["version"])

    def is_complete(self, part: HdkPart) -> bool:
        return part == "firmware" or self.driver["complete"]


def _installed() -> _OnDisk:
    return _OnDisk(*installed_hdk())


def _changes_access(package: HdkPackage, driver: DriverFiles) -> bool:
    return package["for_all"] not in (None, bool(driver["for_all"]))


def _is_installed(part: HdkPart, package: HdkPackage) -> bool:
    found = _installed()
    unfit = part == "driver" and (lost_to_kernel(found.driver) or _changes_access(package, found.driver))
    return found.has(part, package) and found.is_complete(part) and not unfit


def _driver_options(package: HdkPackage, found: DriverFiles) -> list[str]:
    """--upgrade needs only a recorded path, and keeps the account and the access. --full forgets all three."""
    if found["recorded"] and not _changes_access(package, found):
        return ["--upgrade"]
    options, account = ["--full"], recorded_account()
    if found["recorded"]:
        options.append(f"--install-path={found['prefix']}")
    if account:
        options += [f"--install-username={account[0]}", f"--install-usergroup={account[1]}"]
    for_all = found["for_all"] if package["for_all"] is None else package["for_all"]
    # The installer takes root's account only for chips that are open to all.
    return [*options, "--install-for-all"] if for_all or "root" in (account or ()) else options


def _written(driver: DriverFiles) -> int | None:
    """Every install writes this file anew, which tells a reinstall from an installer that did nothing."""
    file = Path(driver["prefix"], "driver/version.info")
    return file.stat().st_ctime_ns if os.path.isfile(file) else None


def _install(stack: Stack, part: HdkPart, package: HdkPackage, wanted: dict[HdkPart, str | None]) -> None:
    before = _installed()
    had = before.files(part)["version"]
    options = _driver_options(package, before.driver) if part == "driver" else ["--upgrade" if had else "--full"]
    argv = ["bash", str(staged(stack, package["file"], 0)), "--nox11", *options, "--quiet"]
    written = _written(before.driver) if part == "driver" else None
    earlier_marker = stack.state()["reboot"]
    # Noted first: a run that dies here must not forget it.
    note_reboot_due(stack, wanted["driver"], wanted["firmware"])
    # Repairing a version that someone else installed does not make it ours.
    if not same(had or (earlier_marker[part] if earlier_marker else None), package["version"]) or part == "firmware":
        stack.own(f"{part} {package['version']}")
    stack.begin(part)
    installer = Installer(stack, argv, package["file"], 0)
    good = installer.outcome.rc in (0, _REBOOT_NEEDED)
    after = _installed()
    installed = after.has(part, package) and after.is_complete(part)
    installed = installed and (written is None or _written(after.driver) != written)
    immediate = installer.outcome.rc == 0 and part == "driver" and not re.search("[Rr]eboot", installer.outcome.output)
    untouched = not (good and installed) and after.files(part) == before.files(part)
    if immediate or untouched:
        stack.remember(reboot=earlier_marker)
    if untouched and had and not before.has(part, package):
        stack.finish(part)
    installer.require((0, _REBOOT_NEEDED), f"{part} {package['version']}", installed)
    flush(Path(_installed().driver["prefix"]))
    stack.finish(part)


def _hold_firmware_back(run: Run[Options, Returns], stack: Stack, package: HdkPackage) -> bool:
    """What a new node's chips came with shows only once they run, so the plan could not see a downgrade."""
    npu = read_npu()
    running, accepted = npu["firmware"]["running_version"], npu["driver"]["firmware_ranges"]
    if not npu["chips"] and pending_reboot(npu, stack.state()):
        run.returns["firmware_waits"] = True
        return True
    if package["downgrade"] or not running or not older(package["version"], running):
        return False
    stack.finish("firmware")
    cause = f"The chips run firmware {running}, which is newer than {package['version']}."
    fix = (
        "Pin the driver that goes with it or, to downgrade, set ascend_firmware_version and ascend_allow_irreversible."
    )
    if package["pinned"]:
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


def _forget_firmware(run: Journal, stack: Stack) -> None:
    if "firmware" in stack.state()["unfinished"] and run.change("firmware install", "owed", None):
        stack.finish("firmware")
        if not _installed().firmware["version"]:
            stack.disown(*(work for work in stack.state()["installed"] if work.startswith("firmware ")))


def _fault(part: HdkPart, package: HdkPackage, found: _OnDisk, unfinished: list[str]) -> tuple[FindingId, str] | None:
    """What an install of the same version has repaired."""
    if part == "driver" and lost_to_kernel(found.driver) and found.has(part, package):
        return "driver-build-failed", "The driver was not built for the running kernel."
    if package["damaged"]:
        return "files-damaged", "The driver's files were damaged."
    if part in unfinished or (found.has(part, package) and not found.is_complete(part)):
        return "installer-failed", f"The {part} install was left unfinished."
    return None


def _install_parts(run: Run[Options, Returns], stack: Stack) -> None:
    step, found, unfinished = run.params["step"], _installed(), stack.state()["unfinished"]
    damaged = step["driver"] is not None and step["driver"]["damaged"]
    # Over a working driver the firmware goes first; a bare node needs the driver to reach the chips.
    working = found.driver["complete"] and not lost_to_kernel(found.driver) and not damaged
    order = HDK_PARTS[::-1] if working else HDK_PARTS
    packages = {part: package for part, package in ((part, step[part]) for part in order) if package}
    wanted = {part: (step[part] or found.files(part))["version"] for part in order}
    todo = [
        part
        for part, package in packages.items()
        if part in unfinished or package["damaged"] or not _is_installed(part, package)
    ]
    if "driver" in todo and not run.check_mode:
        _require_headers()
    if "firmware" in todo and not found.driver["version"] and not run.check_mode:
        # Once a driver is there, a missing firmware record looks normal; remember that this one is owed.
        stack.begin("firmware")
    with contextlib.ExitStack() as stopped:
        for part in todo:
            if part == "firmware" and not run.check_mode and _hold_firmware_back(run, stack, packages[part]):
                continue
            if not run.check_mode:
                # Entered for each part, since a job may start between the two; the agents stay down for both.
                stopped.enter_context(agents_stopped(run, stack, f"install the {part}"))
            if run.change(part, found.files(part)["version"], wanted[part]):
                with recording(stack, part) if part == "driver" else contextlib.nullcontext():
                    _install(stack, part, packages[part], wanted)
                fault = _fault(part, packages[part], found, unfinished)
                run.findings += [repaired(*fault, f"installed {part} {wanted[part]}")] if fault else []


def install_hdk(run: Run[Options, Returns]) -> None:
    stack = stack_of(run.params)
    run.returns["firmware_waits"] = False
    if run.params["phase"] == "install":
        _install_parts(run, stack)
        return
    if run.params["step"]["forget_firmware"]:
        _forget_firmware(run, stack)
    for unit in start_agents(run, stack):
        run.change(unit, "stopped", "running")
