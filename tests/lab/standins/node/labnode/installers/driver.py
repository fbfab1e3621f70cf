"""The driver package."""

import grp
import os
import platform
import pwd
import shutil
from pathlib import Path

from .. import docker, faults, files, kernel
from . import hdk

ACTIONS = ("--full", "--run", "--devel", "--docker", "--debug", "--upgrade", "--uninstall", "--check", "--version")
FIRST_INSTALL_ONLY = ("--install-for-all", "--install-path=", "--install-username=", "--install-usergroup=")
TOOLS = "lspci ifconfig which chattr lsattr ldconfig modprobe modinfo udevadm useradd systemctl ps rev awk"
LIBRARIES = ("common/libc_sec.so", "driver/libascend_hal.so", "driver/libdrvdsmi_host.so", "driver/libdcmi.so")
NPU_SMI = ("/usr/local/bin/npu-smi", "/usr/local/sbin/npu-smi")
HCCN_TOOL = Path("/usr/bin/hccn_tool")
LOADER_CONF = "/etc/ld.so.conf.d/ascend_driver_so.conf"
DCMI = Path("/usr/local/dcmi")

out = hdk.console("Driver")


def main(package, arguments):
    if arguments in (["--check"], ["--version"]):
        return out.say(f"Version: {package.version}")
    with hdk.session(out):
        action, options = hdk.parse(out, arguments, ACTIONS, ("--quiet", "--force", *FIRST_INSTALL_ONLY))
        if Path("/etc/HiAI_install.info").exists():
            out.fail("ERR_NO:0x0094;ERR_DES:Operation failed, An all-in-one RUN package is found", rc=0)
        if action == "--uninstall":
            return _uninstall("--force" in options)
        settings = _settings(action, options)
        _check_node(package, settings)
        if action != "--upgrade" and "--quiet" not in options and hdk.prefix_of("Driver"):
            hdk.confirm(out, "Driver package has been installed, do you want to continue?")
        if "--force" not in options:
            _refuse_if_busy()
        _install(package, settings)
        return _activate("upgraded" if action == "--upgrade" else "installed", "--force" in options)


def uninstall_script(_prefix, arguments):
    with hdk.session(out):
        if not set(arguments) <= {"--quiet", "--force"}:
            out.fail(f"{hdk.BAD_OPTION}Unrecognized parameters: {' '.join(arguments)}")
        _uninstall("--force" in arguments)


def _settings(action, options):
    """The keys for /etc/ascend_install.info."""
    old = hdk.record()
    for name in (name.rstrip("=") for name in FIRST_INSTALL_ONLY):
        if action == "--upgrade" and name in options:
            out.fail(f"{hdk.BAD_OPTION}{name[2:]} param need used with full/debug/run/devel.")
    if ("--install-username" in options) != ("--install-usergroup" in options):
        out.fail(f"{hdk.BAD_OPTION}install-username and install-usergroup must be used together.")
    user = options.get("--install-username", old.get("UserName", "HwHiAiUser"))
    group = options.get("--install-usergroup", old.get("UserGroup", "HwHiAiUser"))
    if (old.get("UserName", user), old.get("UserGroup", group)) != (user, group):
        out.fail(
            "ERR_NO:0x0095;ERR_DES:The user and group are not same with last installation,"
            "do not support overwriting installation"
        )
    if action != "--upgrade" and "--install-username" not in options and "root" in (user, group):
        out.fail("ERR_NO:0x0091;ERR_DES:username not permission for root, check /etc/ascend_install.info")
    kept = old if action == "--upgrade" else {}
    for_all = "yes" if "--install-for-all" in options else kept.get("Driver_Install_For_All", "no")
    if user == "root" and for_all == "no":
        out.fail("ERR_NO:0x0091;ERR_DES:username not permission for root, check /etc/ascend_install.info")
    return {
        "UserName": user,
        "UserGroup": group,
        "Driver_Install_Type": kept.get("Driver_Install_Type", "full") if action == "--upgrade" else action[2:],
        "Driver_Install_Path_Param": options.get("--install-path", str(hdk.prefix_of("Driver") or "/usr/local/Ascend")),
        "Driver_Install_For_All": for_all,
        "Driver_Install_Mode": "normal",
    }


def _check_node(package, settings):
    if package.arch != platform.machine():
        out.fail(f"Arch mismatch, src package is {package.arch}, cur os is {platform.machine()}")
    service_tool = "update-rc.d" if Path("/etc/debian_version").exists() else "chkconfig"
    if missing := [tool for tool in (*TOOLS.split(), service_tool) if not shutil.which(tool)]:
        out.fail(f"The list of missing tools: {','.join(missing)},")
    hdk.check_chip(out, package)
    _check_account(settings["UserName"], settings["UserGroup"])
    prefix = Path(settings["Driver_Install_Path_Param"])
    existing = [path for path in (prefix, *prefix.parents) if path.exists()]
    if not prefix.is_absolute() or any(path.stat().st_uid or path.stat().st_mode & 0o755 != 0o755 for path in existing):
        out.fail(f"ERR_NO:0x0003;ERR_DES:{prefix} and its parents must be owned by root, with mode 755.")
    if shutil.disk_usage(existing[0]).free < 300 * 2**20:
        out.fail(f"ERR_NO:0x0003;ERR_DES:{prefix} needs more than 300 MB of free space.")


def _check_account(user, group):
    try:
        account, group_id = pwd.getpwnam(user), grp.getgrnam(group).gr_gid
    except KeyError:
        out.fail(f"ERR_NO:0x0091;ERR_DES:{user} not exists! Please add {user}")
    if group_id not in os.getgrouplist(user, account.pw_gid):
        out.fail(f"ERR_NO:0x0091;ERR_DES:{user} is not a member of {group}.")
    if account.pw_shell.endswith(("nologin", "false")):
        out.fail(f"ERR_NO:0x0091;ERR_DES:su {user} failed, the user needs a login shell.")


def _refuse_if_busy():
    if kernel.holders() or (shutil.which("docker") and docker.RUNNING.exists()):
        out.fail(
            "The davinci nodes are occupied by some processes, please stop processes and install or uninstall again, "
            f"details in : {out.log}"
        )


def _install(package, settings):
    out.say("Do not power off or restart the system during the installation/upgrade", "WARNING")
    # The old driver goes before the new one is built, and there is no way back.
    _remove_files()
    hdk.remember(**settings)
    folder = hdk.prefix_of("Driver") / "driver"
    for library in LIBRARIES:
        files.write_library(folder / "lib64" / library)
    files.write_library(DCMI / "libdcmi.so")
    files.write(LOADER_CONF, "".join(f"{folder}/lib64{name}\n" for name in ("", "/common", "/driver")))
    for path in NPU_SMI:
        files.write_command(path, "npu-smi", package.version)
    files.write_command(folder / "tools/upgrade-tool", "upgrade-tool")
    shutil.copy("/opt/lab/bin/hccn_tool", folder / "tools")
    files.link(HCCN_TOOL, folder / "tools/hccn_tool")
    script = folder / "script/uninstall.sh"
    files.write_command(script, "uninstall", "driver", script, folder.parent)
    # The files are in place before the modules are built, and version.info comes last.
    _build_module(package.version)
    if not Path("/etc/hccn.conf").exists():
        files.write("/etc/hccn.conf", mode=0o640)
    files.write_record(folder / "version.info", version_info(package.version))
    if package.version in kernel.WITHOUT_STATUS:
        record = {key: value for key, value in hdk.record().items() if key != "Driver_Install_Mode"}
        files.write_record(kernel.INSTALL_INFO, record)
    else:
        hdk.remember(Driver_Install_Status="complete")


def _build_module(version):
    dkms = shutil.which("dkms")
    out.say(f"driver install type: {'DKMS' if dkms else 'Direct'}")
    headers = Path("/lib/modules", platform.release(), "build")
    problems = [f"{tool}: command not found" for tool in ("gcc", "make") if not shutil.which(tool)]
    problems += [] if headers.is_dir() else [f"{headers}: No such file or directory."]
    problems += ["make: *** [modules] Error 2"] if faults.is_on("driver-fails-halfway") else []
    if problems:
        with out.log.open("a") as log:
            print(*problems, sep="\n", file=log)
        if dkms:
            out.say(f"Dkms install failed, details in : {out.log}", "ERROR")
        out.say(f"Driver_ko_install failed, details in : {out.log}", "ERROR")
        out.fail("Failed to install driver package, please retry after uninstall and reboot!")
    files.write(kernel.BUILT_MODULE, version)


def version_info(version):
    newest_firmware = {"23.0": "6.4.99", "25.2": "7.7.99", "25.5": "8.9.9"}.get(version[:4], "9.9.9")
    return {
        "Version": version,
        "ascendhal_version": "7.35.23",
        "aicpu_version": "1.0",
        "tdt_version": "1.0",
        "Innerversion": "V100R001C23SPC000B000",
        "compatible_version": "[V100R001C21],[V100R001C22],[V100R001C23]",
        "compatible_version_fw": f"[6.4.0,6.4.99],[7.0.0,{newest_firmware}]",
        "package_version": version,
    }


def _activate(verb, forced):
    success = hdk.coloured(f"Driver package {verb} successfully! ")
    if not forced and not kernel.running_version():
        kernel.load(start_chips=not faults.is_on("driver-needs-reboot"))
        if not faults.is_on("driver-needs-reboot"):
            out.say(f"{success}The new version takes effect immediately.")
            return 0
        out.say("There are some chips not ready, please check after reboot", "WARNING")
    out.say(f"{success}Reboot needed for installation/upgrade to take effect!")
    return 2


def _uninstall(forced):
    if not hdk.prefix_of("Driver"):
        out.fail("ERR_NO:0x0080;ERR_DES:Driver package is not installed on this device, uninstall failed")
    stuck = not forced and faults.is_on("modules-stuck")
    if not forced:
        _refuse_if_busy()
    if not (forced or stuck):
        kernel.unload()
    _remove_files()
    if stuck:
        out.say(hdk.coloured("Driver package uninstalled finished! "))
        out.say("Kernel modules can not be removed, reboot needed for uninstallation to take effect!", "WARNING")
        return
    effect = (
        "Reboot needed for uninstallation to take effect!" if forced else "Uninstallation takes effect immediately."
    )
    out.say(hdk.coloured("Driver package uninstalled successfully! ") + effect)


def _remove_files():
    if prefix := hdk.prefix_of("Driver"):
        files.remove(prefix / "driver", kernel.BUILT_MODULE, LOADER_CONF, DCMI, HCCN_TOOL, *NPU_SMI)
        hdk.forget("Driver")
