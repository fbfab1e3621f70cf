"""One Python environment: what it is now, and what the layers want of it. A release is planned apart from it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...module_utils._model.facts import NodeFacts, Place
from ...module_utils._model.packages import VENV
from ...module_utils._model.records import Mode, VerificationRecord
from ...module_utils._model.software_facts import EnvironmentHealth, Frameworks, Interpreter
from ...module_utils._model.steps import Corrections
from ...module_utils._model.versions import minor_of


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
    stranded: list[str] = field(default_factory=list)  # packages for a Python that it no longer has
    # Settled by the layers, in order.
    versions: dict[str, str] = field(default_factory=dict)  # of the frameworks, by package
    requirements: list[str] = field(default_factory=list)
    avoids_cuda: list[str] = field(default_factory=list)  # packages whose usual build would bring CUDA
    python_ranges: dict[str, list[str]] = field(default_factory=dict)
    corrections: Corrections | None = None
    switches_python: bool = False
    pypto_changes: bool = False
    exports: dict[str, str] = field(default_factory=dict)  # for env_setup.sh
    first_on_path: list[str] = field(default_factory=list)
    on_npu: bool = False  # a framework can compute on the node's chips
    checks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, facts: NodeFacts, is_ours: bool, in_use: bool) -> Environment:
        stack, found = facts["stack"], facts["npu_frameworks"]
        environment = cls(
            path=stack["environment"],
            place=stack["places"]["env"],
            is_ours=is_ours,
            in_use=in_use,
            python=found["python"] or stack["base_python"],
            found=found,
            health=stack["environment_health"],
            scripts=stack["scripts"],
            withheld=stack["withheld"],
            verdict=stack["verification"],
        )
        environment.strand_packages()
        return environment

    def strand_packages(self) -> None:
        """A broken venv that gets a Python of another minor version starts with no package."""
        made_for = self.found["made_for"]
        if self.is_ours and made_for and self.python and made_for != minor_of(self.python["version"]):
            self.stranded = sorted(self.found["distributions"])
            self.found = {**self.found, "distributions": {}, "te_repairs": []}
            damaged = {name: lines for name, lines in self.health["damaged"].items() if name == VENV}
            self.health = {**self.health, "damaged": damaged}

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
