"""The driver, the firmware, the reboot that they need, and who may use the chips."""

from __future__ import annotations

from ....module_utils._model.findings import Facts
from ....module_utils._model.hdk import DRIVER_ACCOUNT, lost_to_kernel, takes_firmware
from ....module_utils._model.holders import describe_holders
from ....module_utils._model.versions import older, release_of, same
from ..._config.conversions import NONE
from ..agents import plan_agents
from ..draft import NODE, Change, Draft
from ..own_files import plan_kernel_hold

_NAMED_FILES = 3


def plan_driver(draft: Draft) -> None:
    layer = draft.layers["driver"]
    layer.step = {"driver": None, "firmware": None, "install": False, "users": [], "reboot": False, "files": []}
    layer.step.update(settle=False, forget_firmware=False)
    if not draft.has_hardware:
        return
    driver = _plan_driver_package(draft)
    if driver:
        firmware = _plan_firmware_package(draft, driver)
        _check_pairings(draft, driver, firmware)
    plan_agents(draft)
    _plan_users(draft)
    _plan_reboot(draft)
    if draft.manages_driver:
        layer.step["files"] = plan_kernel_hold(draft, layer, draft.settings.hold_kernel)


def _plan_driver_package(draft: Draft) -> str | None:
    found, layer = draft.npu["driver"], draft.layers["driver"]
    have = found["version"] or found["running_version"]
    want = draft.settings.driver_version or found["version"] or draft.stack["interrupted_driver"] or have
    want = want or draft.catalog.default_driver(draft.release)
    if want is None:
        cause = f"The node has no driver, and none is known to go with CANN {draft.release}."
        layer.block("version-unknown", cause, "Set ascend_driver_version and ascend_firmware_version.")
        return None
    damaged = draft.manages_driver and not found["complete"]
    if not same(have, want):
        _install(draft, "driver", have, want, want)
    elif (damaged and not draft.npu["chips"]) or "driver" in draft.stack["unfinished"]:
        _install(draft, "driver", f"{have}, unfinished", want, want, "installer-failed")
    elif draft.manages_driver and lost_to_kernel(found) and not draft.stack["reboot"]:
        _install(
            draft, "driver", f"{have}, not built for kernel {draft.host['kernel']}", want, want, "driver-build-failed"
        )
    elif draft.stack["damage"]["driver"]:
        _install(draft, "driver", f"{have}, {_name_damage(draft)}", want, want, "files-damaged")
    elif draft.manages_driver and draft.settings.driver_for_all not in (None, bool(found["for_all"])):
        _plan_access(draft, want)
    elif damaged:
        cause = f"Driver {have} works, but its files say that its install did not finish."
        layer.warn("installer-failed", cause, "Reinstall it with the vendor's package when the node is next drained.")
    return want


def _name_damage(draft: Draft) -> str:
    lines = draft.stack["damage"]["driver"]
    more = "; and more" if lines[_NAMED_FILES:] else ""
    return f"damaged ({'; '.join(lines[:_NAMED_FILES])}{more})"


def _plan_access(draft: Draft, version: str) -> None:
    opens = draft.settings.driver_for_all
    _install(draft, "driver", f"{version}, {'not ' if opens else ''}open to all", version, version, "device-permission")


def _flashes_firmware(draft: Draft) -> bool:
    """A virtual machine's chips are flashed from its host."""
    return not draft.npu["virtual"] and draft.settings.firmware_version != NONE


def _leave_firmware(draft: Draft, have: str | None) -> None:
    layer, pin = draft.layers["driver"], draft.settings.firmware_version
    if "firmware" in draft.stack["unfinished"] and draft.manages_driver:
        layer.step.update(settle=True, forget_firmware=True)
        layer.changes.append(Change("firmware install", "owed", "dropped", finding=None))
    if pin not in (None, NONE) and have and not same(have, pin):
        cause = f"The chips have firmware {have}, not {pin}, and a virtual machine cannot flash them."
        layer.warn("version-drift", cause, "Flash them from its host, or set ascend_firmware_version: none here.")


def _plan_firmware_package(draft: Draft, driver: str) -> str | None:
    found = draft.npu["firmware"]
    # Chips always hold some firmware, even where no file records it.
    have = found["version"] or found["running_version"]
    if not _flashes_firmware(draft):
        _leave_firmware(draft, have)
        return have
    bare = not (have or draft.npu["driver"]["version"] or draft.npu["driver"]["running_version"])
    # A new node's firmware is owed from before its driver's install began.
    bare = bare and not draft.stack["interrupted_driver"]
    owed = "firmware" in draft.stack["unfinished"]
    want = draft.settings.firmware_version or found["version"]
    if want is None and (bare or owed) and draft.manages_driver:
        want = draft.catalog.hdk(driver).get("firmware")
        if want is None:
            cause = f"No firmware is known to go with driver {driver}."
            draft.layers["driver"].block("version-unknown", cause, "Set ascend_firmware_version.")
    if want and (owed or not same(have, want)):
        _install(draft, "firmware", have, want, driver)
    return want or have


def _install(draft: Draft, part: str, have: str | None, want: str, driver: str, fault: str = "version-drift") -> None:
    layer = draft.layers["driver"]
    found = f"The node has {f'{part} {have}' if have else f'no {part}'} and needs {want}"
    if not draft.npu["supported"]:
        cause = f"{found}, but installing on {draft.chip} chips is not supported; only a2 and a3 are."
        layer.block("chip-unsupported", cause, f"Install the {part} with Huawei's package, and unset its pin.")
        return
    if not draft.manages_driver:
        reason = "this is a container, whose driver is the host's" if draft.host["root"] else "this login has no root"
        layer.block("root-required", f"{found}, but {reason}.", f"Ask the host's administrator for {part} {want}.")
        return
    if have and older(want, have.partition(",")[0]) and not draft.settings.allow_irreversible:
        cause = f"{part.capitalize()} {want} is a downgrade from {have}, with no way back if it fails."
        layer.block("irreversible-change", cause, f"Correct ascend_{part}_version, or set ascend_allow_irreversible.")
    artifact = draft.catalog.hdk_artifact(part, release_of(want), release_of(driver), draft.chip, draft.host["arch"])
    pinned = getattr(draft.settings, f"{part}_version") is not None
    package: Facts = {"version": want, "file": layer.fetch(artifact), "pinned": pinned}
    if part == "driver":
        package.update(for_all=draft.settings.driver_for_all, damaged=bool(draft.stack["damage"]["driver"]))
        if draft.settings.driver_for_all is False and draft.npu["driver"]["group"] == "root":
            cause = "ascend_driver_for_all is false, but the driver's group is root, which the installer opens to all."
            layer.block("invalid-setting", cause, "Unset it, or uninstall the driver and the firmware first.")
    layer.step.update({part: {**package, "downgrade": pinned and draft.settings.allow_irreversible}, "install": True})
    needs_account = not draft.npu["driver"]["version"] and draft.npu["driver"]["group"] == DRIVER_ACCOUNT
    layer.step["account"] = needs_account and not draft.stack["driver_account"]
    disk = {"driver": 300, "stack": 500} if part == "driver" else {}
    change = Change(
        part, have, want, replaces=bool(have), disturbs_jobs=True, vendor_installer=True, disk_mb=disk, finding=fault
    )
    if have and fault == "version-drift":
        change.way_back = f"another install of {part} {have} and a reboot; a downgrade needs ascend_allow_irreversible"
    layer.changes.append(change)


def _check_pairings(draft: Draft, driver: str, firmware: str | None) -> None:
    node, catalog, cann = draft.layers[NODE], draft.catalog, draft.release
    relation = catalog.driver_relation(cann, driver)
    suited = catalog.default_driver(cann)
    advice = f'Set ascend_driver_version: "{suited}".' if suited else "See Huawei's release notes."
    if relation == "incompatible":
        node.block("driver-cann-mismatch", f"CANN {cann} does not support driver {driver}.", advice)
    elif relation is None:
        node.warn("pairing-unknown", f"Driver {driver} is not known to work with CANN {cann}.", advice)

    hdk, installed = catalog.hdk(driver), draft.npu["driver"]
    accepted = installed["firmware_ranges"] if same(installed["version"], driver) else None
    accepted = accepted or list(filter(None, [hdk.get("firmware_range")]))
    paired = hdk.get("firmware")
    advice = f'Set ascend_firmware_version: "{paired}".' if paired else "Set ascend_firmware_version."
    if draft.npu["virtual"]:
        advice = "Flash the chips from this virtual machine's host, or pin a driver that goes with their firmware."
    if firmware and accepted:
        if not takes_firmware(accepted, firmware):
            spans = " or ".join(f"{low} to {high}" for low, high in accepted)
            cause = f"Driver {driver} takes firmware {spans}, not {firmware}."
            if draft.manages_driver and draft.npu["supported"]:
                node.block("driver-firmware-mismatch", cause, advice)
            else:
                node.warn("driver-firmware-mismatch", cause, "Have the firmware brought in line with Huawei's package.")
    elif firmware and paired and not same(firmware, paired):
        node.warn("pairing-unknown", f"Firmware {firmware} is not the one released with driver {driver}.", advice)


def _plan_users(draft: Draft) -> None:
    layer, group = draft.layers["driver"], draft.npu["driver"]["group"]
    memberships = draft.stack["groups"].items()
    outside = [user for user, groups in memberships if user != "root" and groups is not None and group not in groups]
    # A driver installed as root:root is open to everyone, and nobody is ever added to that group.
    if draft.manages_driver and outside and group != "root":
        layer.step.update(users=outside, group=group)
        layer.changes.append(
            Change(f"group {group}", f"without {', '.join(outside)}", "with them", finding="device-permission")
        )
    elif outside and draft.npu["driver"]["loaded"] and not draft.npu["chips"]:
        cause = f"No chip answers, and {outside[0]} is not in the driver's group ({draft.npu['smi_error']})."
        fix = f"Ask an administrator to run: usermod -aG {group} {outside[0]}. Then log in again."
        layer.block("device-permission", cause, fix)


def _plan_reboot(draft: Draft) -> None:
    layer, pending = draft.layers["driver"], draft.stack["reboot"]
    allowed = draft.settings.allow_reboot and draft.manages_driver and not draft.survey["local"]
    if layer.step["install"]:
        layer.step["reboot"] = allowed
        then = "reboot" if allowed else "left pending, since this run may not reboot the node"
        layer.changes.append(Change("reboot, if the installers ask", "running", then, finding=None))
    elif pending and allowed and not pending["tried"] and not describe_holders(draft.npu):
        layer.step["reboot"] = True
        layer.changes.append(Change("reboot", "pending", "done", replaces=True, finding=None))
