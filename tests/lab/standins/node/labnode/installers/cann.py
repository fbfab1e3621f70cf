"""What the CANN installers share: options, the licence, the prefix's rules and the summary."""

import grp
import os
import platform
import re
import shutil
import sys
from collections import namedtuple
from pathlib import Path

from .. import files
from . import hdk

Request = namedtuple("Request", "action prefix quiet")
ACTIONS = ("--install", "--devel", "--upgrade", "--uninstall")
FLAGS = ("--quiet", "-q", "--force", "--install-for-all")


def global_record():
    return (Path("/etc") if os.geteuid() == 0 else Path.home()) / "Ascend/ascend_cann_install.info"


def begin(out, arguments, actions=ACTIONS, flags=FLAGS):
    """Check the command line and the node. Bad options end the run with exit code 0."""
    if arguments == ["--check"]:
        sys.exit(0)
    chosen = [word for word in arguments if word in (*ACTIONS, *actions, "--full")]
    paths = [word.partition("=")[2] for word in arguments if word.startswith("--install-path=")]
    if len(chosen) != 1 or chosen[0] not in actions:
        print(f"Usage: ./{os.environ['LAB_RUN_FILE']} [options]\nOptions:", *actions, *flags, sep="\n  ")
        sys.exit(0)
    for word in arguments:
        if word not in (*actions, *flags) and not word.startswith(("--install-path=", "--type=", "--whitelist=")):
            out.fail(f"ERR_NO:0x0004;ERR_DES: Unsupported parameters : {word}", rc=0)
    out.say(f"LogFile:{out.log}")
    request = Request(chosen[0], _prefix(out, chosen[0], paths), quiet=bool({"--quiet", "-q"} & set(arguments)))
    if request.action == "--uninstall":
        return request
    if not request.quiet:
        print("Do you accept the EULA to install CANN?[Y/N]")
        if sys.stdin.readline().strip().upper() != "Y":
            sys.exit(1)
    if os.geteuid() == 0:
        _check_root(out, request.prefix)
    elif "--install-for-all" not in arguments:
        _check_driver_group(out)
        os.umask(0o027)
    if "--install-for-all" in arguments and request.prefix.is_dir() and request.prefix.stat().st_mode & 0o5 != 0o5:
        mode = f"{request.prefix.stat().st_mode & 0o777:o}"
        out.fail(f"{request.prefix} permission is {mode}, this permission does not support install_for_all param.")
    _check_room(out, request.prefix)
    out.say(f"{request.action[2:]} start")
    return request


def check_architecture(out, package):
    if package.arch != platform.machine():
        out.fail(
            f"ERR_NO:0x0001;ERR_DES: The architecture of the run package ({package.arch}) is inconsistent with "
            f"that of the current environment ({platform.machine()}).",
            rc=4,
        )


def not_installed(out, prefix, action):
    out.fail(f"ERR_NO:0x0080;ERR_DES:Runfile is not installed in {prefix}, {action[2:]} failed")


def inner_package(out, name, succeeds=True):
    """Each inner package reports its own success, so those words alone prove nothing."""
    out.say(f"install package {name}.run start")
    if not succeeds:
        out.fail(f"{name}.run install failed, details in {out.log.with_name('ascend_install.log')}", rc=4)
    out.say(f"{name}.run --full --quiet --nox11 install success")


def summary(out, package, request):
    driver = hdk.prefix_of("Driver")
    verb = "upgrade" if request.action == "--upgrade" else "install"
    print("\n===========\n= Summary =\n===========\n")
    print(f"Driver:   Installed in {driver}/driver." if driver else "Driver:   Not installed.")
    print(f"{out.tag}:  {package.file.removesuffix('.run')} {verb} success, installed in {request.prefix}.")


def _prefix(out, action, paths):
    if paths:
        if not re.fullmatch(r"/[\w./-]*", paths[-1], re.ASCII) or "//" in paths[-1] or "..." in paths[-1]:
            out.fail(f"ERR_NO:0x0003;ERR_DES: The install path {paths[-1]} is invalid.")
        return Path(paths[-1])
    recorded = files.read_record(global_record()).get("Install_Path")
    if recorded and action in ("--upgrade", "--uninstall"):
        return Path(recorded)
    return Path("/usr/local/Ascend") if os.geteuid() == 0 else Path.home() / "Ascend"


def _check_root(out, prefix):
    if os.environ.get("USER", "root") != "root":
        out.fail("ERR_NO:0x0093;ERR_DES:usergroup=root not right!")
    for path in (prefix, *prefix.parents):
        if path.exists() and (path.stat().st_uid != 0 or path.stat().st_mode & 0o777 < 0o755):
            out.fail(f"{path}: the given dir, or its parents, permission is invalid.")


def _check_driver_group(out):
    group = hdk.record().get("UserGroup")
    if hdk.prefix_of("Driver") and hdk.prefix_of("Firmware"):
        mine = {grp.getgrgid(number).gr_name for number in (os.getegid(), *os.getgroups())}
        if group not in mine:
            out.fail(f"ERR_NO:0x0093;ERR_DES:The user does not belong to the driver's group {group}.")


def _check_room(out, prefix):
    nearest = prefix if prefix.exists() else prefix.parent
    if not os.access(nearest, os.W_OK):
        out.fail(f"ERR_NO:0x0003;ERR_DES: {nearest} does not exist or is not writable.")
    # Far below the real need, so that only a test's own small file system is refused.
    if shutil.disk_usage(nearest).free < 300 * 2**20:
        out.fail(f"Not enough space left in {nearest} to install.")
