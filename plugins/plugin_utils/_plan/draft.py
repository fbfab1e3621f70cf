"""A plan in the making: what is known about one node, and what each layer has decided so far."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from ...module_utils._model.findings import Facts, Finding
from ...module_utils._model.packages import VENV
from ...module_utils._model.paths import StackPaths
from ...module_utils._model.versions import minor_of
from .._config.catalog import Artifact, Catalog
from .._config.settings import Settings

_INSTALLING = ("cann", "frameworks", "third_party", "pypto", "pto_isa", "mpi", "vscode")
LAYERS = ("os_packages", "driver", "hccn", *_INSTALLING, "env_scripts", "verify", "prune")
SCRIPT_FAULT = "env-script-drift"
NODE = "node"  # a finding that holds whichever layers are run


@dataclass
class Change:
    subject: str
    have: str | None
    want: str
    _keywords: KW_ONLY
    replaces: bool = False  # something installed is replaced or removed
    disturbs_jobs: bool = False
    rewrites_environment: bool = False  # of the Python environment, which a program may use without any chip
    vendor_installer: bool = False
    way_back: str | None = None  # what undoing it takes, where that is not a switch between releases
    disk_mb: dict[str, int] = field(default_factory=dict)  # by the name of the place
    finding: str | None = "version-drift"  # what an audit calls the need for it; None if that is no fault

    def __str__(self) -> str:
        return f"{self.subject}: {self.have or 'absent'} -> {self.want}"


@dataclass
class Layer:
    """`step` holds the arguments of the layer's role, which runs only if there are changes."""

    step: Facts = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    artifacts: list[Artifact] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def block(self, finding_id: str, cause: str, fix: str, evidence: list[str] | None = None) -> None:
        self.findings.append(Finding(finding_id, cause, fix, evidence=evidence or []))

    def warn(self, finding_id: str, cause: str, fix: str) -> None:
        self.findings.append(Finding(finding_id, cause, fix, "warning"))

    def fetch(self, artifact: Artifact) -> str:
        self.artifacts.append(artifact)
        return artifact.name


class Draft:
    def __init__(self, settings: Settings, catalog: Catalog, survey: Facts, facts: Facts) -> None:
        self.settings, self.catalog, self.survey, self.facts = settings, catalog, survey, facts
        self.host: Facts = survey["host"]
        self.npu: Facts = facts["npu"]
        self.cann: Facts = facts["cann"]
        self.frameworks: Facts = facts["npu_frameworks"]
        self.stack: Facts = facts["stack"]
        self.paths = StackPaths(survey["query"]["stack_path"])
        self.layers = {name: Layer() for name in (NODE, *LAYERS)}

        self.cpu_only: bool = survey["query"]["cpu_only"]
        # An image build sees its host's PCI bus, but has no device and no say over the driver.
        out_of_reach = not (settings.require_hardware or self.npu["device_nodes"] or self.host["systemd"])
        self.has_hardware: bool = not self.cpu_only and self.npu["generation"] is not None and not out_of_reach
        self.chip: str = (out_of_reach and settings.chip) or self.npu["generation"] or settings.chip or ""
        self.release: str = self.stack["release"]
        self.python: Facts | None = self.frameworks["python"] or self.stack["base_python"]
        self.health: Facts = self.stack["environment_health"]
        self.stranded = self._strand_packages()
        # Settled by the layers, in order.
        self.cann_home: str | None = None
        self.torch: str | None = None
        self.torch_npu: str | None = None
        self.mindspore: str | None = None
        self.pypto: str | None = None
        self.checks_pypto = True  # false on a driver that is too old for it
        self.python_ranges: dict[str, list[str]] = {}

    def _strand_packages(self) -> list[str]:
        """A broken venv that gets a Python of another minor version starts with no package. Return what it had."""
        made_for, had = self.frameworks.get("made_for"), self.frameworks["distributions"]
        if self.settings.python_env or not (made_for and self.python) or made_for == minor_of(self.python["version"]):
            return []
        packages = dict.fromkeys(self.frameworks["packages"])
        self.frameworks = {**self.frameworks, "distributions": {}, "packages": packages, "te_repairs": []}
        self.health = {**self.health, "damaged": {k: v for k, v in self.health["damaged"].items() if k == VENV}}
        return sorted(had)

    @property
    def manages_driver(self) -> bool:
        """In a container, or without root, the driver is checked but never touched."""
        return self.has_hardware and self.host["root"] and self.host["systemd"]

    @property
    def wants_third_party(self) -> bool:
        return not self.cpu_only if self.settings.third_party is None else self.settings.third_party

    @property
    def release_link(self) -> str:
        """The target of the stack's `current` link, once this plan's release is the active one."""
        return f"releases/{self.release}"

    @property
    def active_release(self) -> str | None:
        current = self.stack["links"]["current"]
        return Path(current).name if current else None

    @property
    def environment_in_use(self) -> bool:
        """Whether a job may be running from the Python environment that this plan changes."""
        active = self.stack["links"]["current"] == self.release_link
        return self.has_hardware and (active or self.settings.python_env is not None)
