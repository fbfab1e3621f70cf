"""The operating system's packages."""

from __future__ import annotations

from ....module_utils._model.tools import DISTRIBUTION, OUTDATED_FIX, package_for, too_old
from ..draft import Change, Draft

_ARCHIVE_TOOLS = ["tar", "gzip", "find", "awk"]
_DRIVER_TOOLS = ["gcc", "make", "dkms", "lspci", "ifconfig", "which", "chattr", "modprobe", "udevadm", "ps", "rev"]
_DRIVER_TOOLS += ["useradd", "update-rc.d", "chkconfig", *_ARCHIVE_TOOLS]
_CANN_TOOLS = ["pip3", "python-headers", *_ARCHIVE_TOOLS]
_BUILD_TOOLS = ["gcc", "g++", "make", "cmake", "ninja", "python-headers"]
_MPICH_BUILD_TOOLS = ["g++", "make", *_ARCHIVE_TOOLS]
_INSTALL_COMMANDS = {"apt": "apt-get install", "dnf": "dnf install"}


def _needs(draft: Draft) -> tuple[list[str], list[str], dict[str, str]]:
    """The tools that this run cannot do without, those that later builds need, and their oldest versions."""
    required, minimums = [], {}
    if draft.layers["driver"].step["install"]:
        required += _DRIVER_TOOLS
    if draft.layers["cann"].step["packages"]:
        required += _CANN_TOOLS
    needs_pip = not (draft.frameworks["python"] or {}).get("pip") or "pip" in draft.health["damaged"]
    if not draft.settings.python_env and needs_pip and draft.python:
        required.append("python-venv")
    if draft.mindspore:
        required.append("libgomp")  # its wheel links to it without bringing it
    if draft.settings.pypto_source:
        required += ["git", "gcc", "make", "cmake", "python-headers"]
    if draft.settings.mpi:
        required += ["gcc", *(["mpich", "mpich-headers"] if draft.settings.mpi == DISTRIBUTION else _MPICH_BUILD_TOOLS)]
    builds = draft.wants_third_party or not draft.cpu_only
    if draft.pypto or draft.wants_third_party:
        minimums = {"cmake": "3.16.3", "g++": "7.3.1"}
    if draft.pypto:
        required.append("g++")
    if draft.pypto and not draft.cpu_only and draft.catalog.bundles_pypto(draft.release):
        # CANN's own PyPTO compiles its extension when it is first imported.
        required += ["make", "native-cmake", "python-headers"]
    if draft.pypto and draft.cpu_only:
        # PyPTO's numeric route compiles a library against torch's headers.
        required += ["make", "native-cmake"]
        minimums["g++"] = "9.4.0"
    return required, _BUILD_TOOLS if builds else [], minimums


def _packages(draft: Draft, tools: list[str]) -> list[str]:
    """The packages of the missing tools; the tools' own names where the package manager is unknown."""
    manager = draft.host["package_manager"]
    missing = [tool for tool in tools if not draft.stack["tools"][tool]]
    names = (package_for(tool, manager, draft.host["kernel"], draft.python) if manager else tool for tool in missing)
    return sorted(set(filter(None, names)))


def plan_os_packages(draft: Draft) -> None:
    layer, manager = draft.layers["os_packages"], draft.host["package_manager"]
    required, useful, minimums = _needs(draft)
    outdated = too_old(draft.stack["tools"], minimums)
    if outdated:
        (layer.block if draft.pypto else layer.warn)("build-tools-missing", f"{'; '.join(outdated)}.", OUTDATED_FIX)
    packages = _packages(draft, required + useful)
    if packages and manager and draft.host["root"]:
        layer.step = {"packages": packages, "minimums": minimums if draft.pypto else {}}
        layer.changes.append(Change("OS packages", None, " ".join(packages), finding="build-tools-missing"))
    elif packages:
        report = layer.block if _packages(draft, required) else layer.warn
        command = f"{_INSTALL_COMMANDS[manager]} {' '.join(packages)}" if manager else None
        obstacle = "this login has no root" if manager else "has neither apt nor dnf"
        report(
            "build-tools-missing",
            f"The node lacks {', '.join(packages)}, and {obstacle}.",
            f"Ask an administrator to run: {command}" if command else "Install them by hand.",
        )
    _plan_kernel_headers(draft)


def _plan_kernel_headers(draft: Draft) -> None:
    driver, manager = draft.layers["driver"], draft.host["package_manager"]
    driver.step["packages"] = _packages(draft, ["kernel-headers"]) if driver.step["driver"] else []
    if driver.step["packages"] and manager:
        driver.changes.insert(0, Change("kernel headers", None, driver.step["packages"][0], finding=None))
    elif driver.step["packages"]:
        cause = f"The driver needs the headers of kernel {draft.host['kernel']}, and the node has neither apt nor dnf."
        driver.block("driver-build-failed", cause, "Install them by hand.")
