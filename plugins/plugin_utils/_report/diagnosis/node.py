"""What a node's facts say about each cause, and the fix for this very node."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ....module_utils._model.chips import SUPPORTED
from ....module_utils._model.findings import Facts
from ....module_utils._model.versions import has_old_layout, minor_of, older, same
from ..._config.catalog import Catalog, torch_of

_DISTRIBUTIONS = {"attr": "attrs", "absl": "absl-py", "yaml": "pyyaml", "google": "protobuf"}
_DISTRIBUTIONS.update(pkg_resources="setuptools", ml_dtypes="ml-dtypes")


@dataclass
class Verdict:
    seen: str
    fix: str | None
    confirmed: bool = True  # false: the fix is more concrete, but nothing shows that the cause is this one


class Node:
    """Any fact may be absent, and an absent fact confirms nothing."""

    def __init__(self, facts: Facts, catalog: Catalog) -> None:
        self._facts, self.catalog = facts, catalog
        # stack.cann_release is the pinned release, which need not be the one that the job ran on.
        self.cann: str | None = self.get("cann.version")

    def get(self, path: str) -> Any:
        value: Any = self._facts
        for key in path.split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return value

    def package(self, name: str) -> str | None:
        return self.get(f"npu_frameworks.distributions.{name}") or self.get(f"npu_frameworks.packages.{name}")

    def judge(self, cause: str, lines: list[str]) -> Verdict | None:
        return _PROBES[cause](self, "\n".join(lines)) if cause in _PROBES else None


def _stale_te(node: Node, _text: str) -> Verdict | None:
    if not node.get("npu_frameworks.te_stale"):
        return None
    names = " and ".join(node.get("npu_frameworks.te_repairs") or ["te"])
    return Verdict(f"The node's copy of {names} is not that of CANN {node.cann}.", None)


def _python_deps(node: Node, text: str) -> Verdict | None:
    modules = re.findall(r"No module named ['\"]?(\w{1,40})", text)
    named = [_DISTRIBUTIONS.get(module, module) for module in modules]
    named += re.findall(r"requires ([\w-]{1,40}), which is not installed", text)
    needed = [*node.catalog.data["cann_python"]["packages"], "numpy"] if node.get("npu_frameworks.python") else []
    absent = [name for name in needed if not node.package(name.replace("-", "_"))]
    names = " ".join(dict.fromkeys([*named, *absent]))
    if not names:
        return None
    if named and set(named) <= set(needed) - set(absent):
        fix = f"Run the job after sourcing env_setup.sh, or install into its own Python: pip install {names}"
        return Verdict("The node's managed environment has it, so the job used another Python.", fix, False)
    seen = f"The node's environment lacks {', '.join(absent)}." if absent else f"Missing: {names}."
    return Verdict(seen, f"Run site.yml --tags frameworks, or in the job's Python: pip install {names}", bool(absent))


def _numpy(node: Node, _text: str) -> Verdict | None:
    numpy = node.package("numpy")
    if not numpy or not node.cann or older(numpy, "2.0.0"):
        return None
    too_new = older(node.cann, node.catalog.data["cann_python"]["numpy2_from"])
    return Verdict(f"The node has numpy {numpy} with CANN {node.cann}.", None) if too_new else None


def _ops(node: Node, text: str) -> Verdict | None:
    chip, ops = node.get("npu.generation"), node.get("cann.ops")
    if not node.cann or chip not in SUPPORTED or (ops and ops.get("generation") in (chip, None)):
        return None
    # Any chip's ops bring libhccl.so, and the old layout's toolkit does.
    if "libhccl.so" in text and (ops or has_old_layout(node.cann)):
        return None
    package = node.catalog.cann_artifact("ops", node.cann, chip, "<arch>").name
    has = f"the ops for {ops['generation']}" if ops else "no ops"
    seen = f"The node's chips are {chip}, and its CANN {node.cann} has {has}."
    return Verdict(seen, f"Run site.yml --tags cann, which installs {package}.")


def _environment(node: Node, _text: str) -> Verdict | None:
    if node.get("cann.installed") == []:
        return Verdict("The node has no CANN.", "Run site.yml, then source env_setup.sh in the job's shell.")
    stack = node.get("stack.places.stack.path")
    if not node.cann or not stack:
        return None
    first = "" if (node.get("stack.scripts") or {}).get("env_setup.sh") else "Run site.yml. "
    fix = f"{first}Before the job starts, in bash: source {stack}/env_setup.sh"
    return Verdict(f"CANN {node.cann} is installed on the node.", fix, False)


def _nnal(node: Node, _text: str) -> Verdict | None:
    if not node.cann:
        return None
    if node.get("cann.nnal"):
        fix = f"Source env_setup.sh, or {node.get('cann.prefix')}/nnal/atb/set_env.sh, before the job starts."
        return Verdict("The node has NNAL, so the job did not load it.", fix)
    return Verdict("The node has no NNAL.", None)


def _permission(node: Node, _text: str) -> Verdict | None:
    user, group = node.get("stack.user"), node.get("npu.driver.group")
    groups = (node.get("stack.groups") or {}).get(user)
    if not node.get("npu.driver.loaded") or node.get("stack.reboot"):
        return None
    if "root" in (user, group) or not group or groups is None or group in groups:
        return None
    return Verdict(f"{user} is not in {group}.", f"Run site.yml --tags driver to add {user}, then log in again.")


def _device(node: Node, _text: str) -> Verdict | None:
    if node.get("stack.reboot"):
        return Verdict(f"A reboot is pending: {node.get('stack.reboot.reason')}.", "Reboot the node once it is idle.")
    if node.get("npu.generation") and node.get("npu.driver.loaded") is False:
        state = "not loaded" if node.get("npu.driver.version") else "not installed"
        return Verdict(f"The node's driver is {state}.", "Run site.yml --tags driver.")
    sick = [chip for chip in node.get("npu.chips") or [] if chip["health"] not in ("OK", "Warning")]
    if sick:
        seen = ", ".join(f"NPU {chip['npu_id']} is {chip['health']}" for chip in sick)
        ids = f"-i {sick[0]['npu_id']} -c {sick[0]['chip_id']}"
        return Verdict(f"{seen}.", f"Read the fault with npu-smi info -t health {ids}, and restart the idle node.")
    if node.get("npu.chips"):
        fix = (
            "In a container, pass in /dev/davinci_manager, /dev/devmm_svm, /dev/hisi_hdc and a /dev/davinciN that no "
            "other container holds. Start the job from env_setup.sh, without stub or devlib in LD_LIBRARY_PATH."
        )
        return Verdict("npu-smi finds working chips on the node, so the job could not reach them.", fix, False)
    return None


def _driver_libraries(node: Node, _text: str) -> Verdict | None:
    if node.get("npu.generation") and not node.get("npu.driver.version"):
        return Verdict("The node has no driver.", "Run site.yml --tags driver.")
    return None


def _driver_pairing(node: Node, _text: str) -> Verdict | None:
    driver = node.get("npu.driver.version")
    suited = node.cann and node.catalog.default_driver(node.cann)
    if not driver or not node.cann or not suited or node.catalog.driver_relation(node.cann, driver) == "paired":
        return None
    wrong = node.catalog.driver_relation(node.cann, driver) == "incompatible"
    fix = f'Set ascend_driver_version: "{suited}" and run site.yml --tags driver.'
    return Verdict(f"The node has driver {driver} with CANN {node.cann}.", fix, wrong)


def _torch_pairing(node: Node, _text: str) -> Verdict | None:
    torch, torch_npu = node.package("torch"), node.package("torch_npu")
    if not torch or not torch_npu:
        return None
    needed = torch_of(torch_npu)
    if same(torch, needed):
        return None
    fix = f"Run site.yml --tags frameworks, or install torch {needed} (its CPU build)."
    return Verdict(f"The node has torch {torch}, but torch_npu {torch_npu} needs {needed}.", fix)


def _framework_pairing(node: Node, text: str) -> Verdict | None:
    torch_npu, mindspore = node.package("torch_npu"), node.package("mindspore")
    if not node.cann:
        return None
    if "mindspore" in text.lower():
        accepts = node.catalog.data["mindspore"]["accepts"]
        suited = [version for version, lines in accepts.items() if minor_of(node.cann) in lines]
        if not mindspore or not suited or mindspore in suited:
            return None
        fix = f'Set ascend_mindspore_version: "{suited[-1]}" and run site.yml --tags frameworks.'
        return Verdict(f"The node has MindSpore {mindspore} with CANN {node.cann}.", fix, mindspore in accepts)
    other = torch_npu and node.catalog.other_cann_of(torch_npu, node.cann)
    if not other:
        return None
    paired = node.catalog.torch_npu_versions(node.cann)[0]
    fix = f'Set ascend_torch_npu_version: "{paired}" and run site.yml --tags frameworks.'
    return Verdict(f"The node's torch_npu {torch_npu} was built for CANN {other}, not {node.cann}.", fix)


def _pto_isa(node: Node, _text: str) -> Verdict | None:
    missing = node.get("stack.pto_isa.missing")
    return Verdict(f"The node's headers lack {', '.join(missing[:8])}.", None) if missing else None


def _device_id(node: Node, _text: str) -> Verdict | None:
    count = len(node.get("npu.chips") or [])
    return Verdict(f"The node's logical ids are 0 to {count - 1}.", None, False) if count else None


_PROBES: dict[str, Callable[[Node, str], Verdict | None]] = {
    "cann-env-not-sourced": _environment,
    "cann-python-deps-missing": _python_deps,
    "device-permission": _permission,
    "device-unavailable": _device,
    "driver-cann-mismatch": _driver_pairing,
    "driver-libs-missing": _driver_libraries,
    "framework-cann-mismatch": _framework_pairing,
    "invalid-device-id": _device_id,
    "nnal-missing": _nnal,
    "numpy2-incompatible": _numpy,
    "ops-package-missing": _ops,
    "pto-isa-mismatch": _pto_isa,
    "tbe-not-on-pythonpath": _environment,
    "te-topi-stale": _stale_te,
    "torch-npu-torch-mismatch": _torch_pairing,
}
