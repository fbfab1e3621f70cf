"""The facts that a node would give if it were as the inventory declares it, with nothing installed."""

from __future__ import annotations

from ....module_utils._base.stack import Stack
from ....module_utils._model.cann import VENDOR_PACKAGES, release_name
from ....module_utils._model.chips import SUPPORTED
from ....module_utils._model.findings import Facts
from ....module_utils._model.hdk import DEFAULT_PREFIX, DRIVER_ACCOUNT
from ....module_utils._model.paths import LINKS, SCRIPTS
from ....module_utils._model.tools import TOOLS
from ..._config.conversions import NONE
from ..._config.settings import Settings


def bare_host(settings: Settings, manager: str) -> Facts:
    machine = {"arch": settings.arch, "glibc": settings.glibc_version, "kernel": "$(uname -r)", "systemd": True}
    login = {"login": "root", "home": "/root", "is_root": True, "sudo": "no", "writable": {}, "visible_devices": None}
    return {**machine, **login, "package_manager": manager}


def _npu(settings: Settings) -> Facts:
    generation = None if settings.chip == NONE else settings.chip
    absent = {"version": None, "running_version": None}
    driver: Facts = {
        "prefix": DEFAULT_PREFIX,
        "group": DRIVER_ACCOUNT,
        "firmware_range": None,
        "firmware_ranges": [],
        "recorded": False,
        "for_all": None,
    }
    return {
        "generation": generation,
        "supported": generation in SUPPORTED,
        "pci_devices": [{"generation": generation}] * (settings.chip_count or 1) if generation else [],
        "device_nodes": [],
        "chips": [],
        "holders": [],
        "agents": [],
        "virtual": False,
        "smi_error": None,
        "driver": {**absent, **driver, "complete": False, "loaded": False, "built_for_kernel": False},
        "firmware": {**absent, "written_since_boot": False},
    }


def _interpreter(settings: Settings) -> Facts:
    system = not settings.python_env and (
        "/" not in settings.base_python or settings.base_python.startswith("/usr/bin/")
    )
    return {
        "executable": "ascend_python_version",  # what a refusal is to name
        "version": settings.python_version,
        "path": [],
        "from_distribution": system,
        "default": settings.base_python in ("python3", "/usr/bin/python3"),
        **dict.fromkeys(("pip", "venv", "headers"), True),
    }


def bare_facts(settings: Settings, query: Facts) -> Facts:
    prefix, python = query["install_path"] or query["default_install_path"], _interpreter(settings)
    cann = {"prefix": prefix, "installed": [], "releases": [], **dict.fromkeys(("version", "layout", "home", "ops"))}
    release = release_name(query, cann)
    place = {"path": "/", "device": 0, "free_mb": 1 << 40, "writable": True, "owner": "root"}
    source = {"path": query["pypto_checkout"], "exists": True, "checkout": None, "recipe": None, "built": None}
    stack = {
        "release": release,
        "environment": query["python_env"] or str(Stack(query["stack_path"]).release(release) / "venv"),
        "base_python": python,
        "owns_hardware": True,
        "tools": dict.fromkeys(TOOLS, False),
        "user": query["user"],
        "groups": {query["user"]: []},
        "driver_account": False,
        "places": {name: {**place, "itself": [], "parents": []} for name in ("stack", "cann", "driver", "env", "home")},
        "cached": [],
        "scripts": dict.fromkeys(SCRIPTS),
        "links": dict.fromkeys(LINKS),
        "files": dict.fromkeys(query["files"]),
        "pto_isa": {"origin": None, "missing": None},
        "pypto_source": source,
        "mpi": {"origin": None, "version": None},
        "editors": {"code": False} if query["vsix"] else {},
        "user_files": {
            name: {"path": name, "content": None, "block": False, "others_keys": []}
            for name in ("hook", "kernel", "apt_hold", "dnf_hold")
        },
        "moved_links": {},
        "environment_health": {"damaged": {}, "users": [], "content": None},
        "damage": {package: [] for package in VENDOR_PACKAGES},
        "closed": [],
        "withheld": None,
        "boot": None,
        "manages_links": False,
        "stopped_agents": [],
        "drained": False,
        "removable": {"previous": None, "releases": {}, "parts": []},
        "unfinished": [],
        "verification": {},
        **dict.fromkeys(("cann_release", "cann_home", "login_pythonpath", "reboot", "fingerprint")),
        **dict.fromkeys(("cache_exposure", "interrupted_driver", "claim")),
    }
    frameworks: Facts = {
        "python": python if settings.python_env else None,
        "packages": dict.fromkeys(("torch", "torch_npu", "te", "topi", "pypto", "mindspore")),
        "distributions": {},
        "bundled": {},
        "te_repairs": [],
        "half_installed": [],
    }
    cann.update(nnal=None, nnal_releases=[])
    return {"npu": _npu(settings), "cann": cann, "npu_frameworks": frameworks, "stack": stack}
