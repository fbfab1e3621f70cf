"""One Python environment: what it is now, and what the layers want of it. A release is planned apart from it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...module_utils._model.facts import NodeFacts, Place
from ...module_utils._model.findings import Finding
from ...module_utils._model.paths import IN_PLACE
from ...module_utils._model.records import EnvironmentRecord, Mode, VerificationRecord
from ...module_utils._model.software_facts import EnvironmentHealth, Frameworks, Interpreter
from ...module_utils._model.steps import Corrections, EnvironmentStep
from ...module_utils._model.versions import minor_of
from .layer import Layer

_KEPT = ("torch", "torch_npu", "protobuf")


def _kept_in_ours(facts: NodeFacts, record: EnvironmentRecord | None) -> dict[str, str]:
    """A build follows from the pins alone, unless it descends from a venv that was made without a lock."""
    if record:
        return record["keeps"]
    installed = facts["npu_frameworks"]["distributions"] if facts["stack"]["builds"]["active"] == IN_PLACE else {}
    return {name: installed[name] for name in _KEPT if name in installed}


@dataclass
class Environment:
    path: str
    place: Place
    is_ours: bool
    in_use: bool  # a job may be running from it
    python: Interpreter | None  # the one that it has, or else will get
    found: Frameworks
    health: EnvironmentHealth
    scripts: dict[str, str | None]  # the digests of those that load it
    withheld: str | None
    verdict: VerificationRecord
    record: EnvironmentRecord | None  # of the active build
    keeps: dict[str, str]  # installed versions that may stay where no pin names another
    # Settled by the layers, in order.
    versions: dict[str, str] = field(default_factory=dict)  # of the frameworks, by package
    requirements: list[str] = field(default_factory=list)
    avoids_cuda: list[str] = field(default_factory=list)  # packages whose usual build would bring CUDA
    python_ranges: dict[str, list[str]] = field(default_factory=dict)
    corrections: Corrections | None = None
    step: EnvironmentStep | None = None  # if it is ours
    builder: Layer | None = None  # the layer that is to carry out that step
    is_new: bool = False  # `path` is another build than the one that was read
    trial: int | None = None  # that build, if jobs get the active one until it has passed
    mends: list[Finding] = field(default_factory=list)  # the faults that end with the active one
    pypto_changes: bool = False
    exports: dict[str, str] = field(default_factory=dict)  # for env_setup.sh
    first_on_path: list[str] = field(default_factory=list)
    on_npu: bool = False  # a framework can compute on the node's chips
    checks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, facts: NodeFacts, is_ours: bool, in_use: bool, keeps_python: bool) -> Environment:
        stack, found = facts["stack"], facts["npu_frameworks"]
        builds = stack["builds"]
        record = next((one["record"] for one in builds["all"] if one["number"] == builds["active"]), None)
        own, base = found["python"], stack["base_python"]
        python = own or base if keeps_python or not is_ours else base or own
        if own and python and minor_of(own["version"]) != minor_of(python["version"]):
            found = {**found, "distributions": {}}  # no package of one Python serves another
        return cls(
            path=stack["environment"],
            place=stack["places"]["env"],
            is_ours=is_ours,
            in_use=in_use,
            python=python,
            found=found,
            health=stack["environment_health"],
            scripts=stack["scripts"],
            withheld=stack["withheld"],
            verdict=stack["verification"],
            record=record,
            keeps=_kept_in_ours(facts, record) if is_ours else found["distributions"],
        )

    def has(self, package: str) -> str | None:
        """The installed version."""
        return self.found["distributions"].get(package)

    @property
    def torch(self) -> str | None:
        return self.versions.get("torch")

    @property
    def torch_npu(self) -> str | None:
        return self.versions.get("torch_npu")

    @property
    def pypto(self) -> str | None:
        return self.versions.get("pypto")

    @property
    def mode(self) -> Mode:
        return "npu" if self.on_npu else "cpu" if self.checks else "none"
