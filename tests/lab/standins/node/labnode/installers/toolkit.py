"""The CANN toolkit package."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from .. import faults, files
from . import cann, layout
from .console import Console

out = Console("Toolkit", "ascend_toolkit_install.log")


def main(package, arguments):
    request = cann.begin(out, arguments, (*cann.ACTIONS, "--full"))
    home = layout.home_for(request.prefix, package)
    if request.action == "--uninstall":
        return uninstall_script(home, ())
    _check_python(package)
    if request.action == "--upgrade":
        _remove_for_upgrade(request.prefix, home)
    if any(layout.is_old(other) != layout.is_old(home) for other in layout.homes(request.prefix)):
        out.fail(f"{request.prefix} holds a release of the other layout. Uninstall it first, or use --upgrade.", rc=4)
    _record_globally(home)
    cann.check_architecture(out, package)
    if home.exists() and not faults.is_on("reinstall-keeps-ops"):
        layout.remove(home)
    _install_runtime(package, home)
    cann.inner_package(out, f"cann-compiler-{package.inner}", succeeds=not faults.is_on("toolkit-fails-halfway"))
    _install_compiler(package, home)
    _install_rest(package, home)
    layout.activate(home)
    return cann.summary(out, package, request)


def uninstall_script(home, _arguments):
    prefix = layout.prefix_of(home)
    if not home.is_dir():
        cann.not_installed(out, prefix, "--uninstall")
    layout.remove(home)
    if not layout.homes(prefix):
        files.remove(cann.global_record())
    out.say(f"Ascend-cann-toolkit uninstall success. The path was {home}.")


def _check_python(package):
    names = [f"python3.{minor}" for minor in range(7, package.newest_python + 1)]
    if not any(map(shutil.which, names)):
        out.fail(f"There is no {','.join(names)} in the current environment !")
    if not shutil.which("pip3"):
        out.fail("pip3 is not installed.")


def _remove_for_upgrade(prefix, home):
    current = layout.active_home(prefix)
    if not current:
        cann.not_installed(out, prefix, "--upgrade")
    if layout.is_old(home) and not layout.is_old(current):
        out.fail("Can not upgrade to a version earlier than 8.5.0.")
    crossing = layout.is_old(current) and not layout.is_old(home)
    for old in layout.homes(prefix) if crossing else [current]:
        layout.remove(old)


def _record_globally(home):
    """Written first, so it names the last attempt and not the release in use."""
    record, prefix = cann.global_record(), layout.prefix_of(home)
    if files.read_record(record).get("Install_Path", str(prefix)) != str(prefix):
        files.write(record.parent / time.strftime("%Y%m%d_%H%M%S") / record.name, record.read_text())
    toolkit = home.parent if layout.is_old(home) else home
    files.write_record(record, {"Install_Path": prefix, "Toolkit_InstallPath": toolkit})


def _add_component(package, home, name):
    old = layout.is_old(home)
    record = {"Version": package.inner, "version_dir": package.version if old else "cann"}
    for folder in [home / name] if old else [home / name, home / "share/info" / name]:
        files.write_record(folder / "version.info", record)


def _install_runtime(package, home):
    for name in ("bin", "lib64", "include", "devlib"):
        (home / layout.ARCH_DIR / name).mkdir(parents=True, exist_ok=True)
        files.link(home / name, Path(layout.ARCH_DIR, name))
    for library in ("lib64/libascendcl.so", "lib64/libc_sec.so", "devlib/libascend_hal.so"):
        files.write_library(home / library)
    _add_component(package, home, "runtime")
    # Like many of the real folders: without root, rm -rf fails on it.
    (home / "runtime").chmod(home.stat().st_mode & 0o555)
    layout.activate(home)
    cann.inner_package(out, f"cann-runtime-{package.inner}")


def _install_compiler(package, home):
    _add_component(package, home, "compiler")
    old = layout.is_old(home)
    folder = home / ("compiler/ccec_compiler/bin" if old else "tools/bisheng_compiler/bin")
    for name in ("ccec", "bisheng"):
        files.write(folder / name, f'#!/bin/sh\necho "{name}: a stand-in from CANN {package.version}"\n')
        files.make_executable(folder / name)
        if not old:
            files.link(home / "bin" / name, folder / name)
    if not old:
        files.write(home / "tools/bishengir/bin/bishengir-compile", "#!/bin/sh\n")
        files.make_executable(home / "tools/bishengir/bin/bishengir-compile")
    wheels = sorted(Path().glob("*.whl"))
    pip = ["pip3", "install", "--upgrade", "--no-deps", "--force-reinstall", "-t", home / "python/site-packages"]
    if subprocess.run([*pip, *wheels], stderr=sys.stdout, check=False).returncode:
        out.fail("install python packages failed.", rc=4)
    if old:
        files.write_library(home / "lib64/libhccl.so")
        for wheel in wheels:
            shutil.copyfile(wheel, home / "lib64" / wheel.name)


def _install_rest(package, home):
    _add_component(package, home, "opp")
    _add_component(package, home, "toolkit")
    tbe = home / layout.TBE
    files.write(tbe / "impl/__init__.py")
    files.write_library(tbe / f"op_tiling/lib/linux/{package.arch}/liboptiling.so")
    if not layout.is_old(home):
        # Comes with the toolkit on any node, so it says nothing about the ops.
        files.write(tbe / "kernel/config/ascend910b/ops_oam/binary_info_config.json", "{}\n")
    for header in Path().glob("include/**/*.hpp"):
        files.write(home / header, header.read_text())
    script = home / layout.ARCH_DIR / "script/uninstall.sh"
    files.write_command(script, "uninstall", "toolkit", script, home)
    files.write_record(home / layout.TOOLKIT_RECORD, layout.install_record(package, home / layout.ARCH_DIR))
