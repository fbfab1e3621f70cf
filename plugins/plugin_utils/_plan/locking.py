"""From what an environment is to hold to its lock, and to the builds that were made from that."""

from __future__ import annotations

from ...module_utils._model.facts import Build
from ...module_utils._model.findings import StepError
from ...module_utils._model.locks import Locked, lock_key
from ...module_utils._model.packages import is_cuda, python_identity
from ...module_utils._model.records import EnvironmentRecord
from ...module_utils._model.software_facts import Interpreter
from ...module_utils._model.sources import key_of
from ...module_utils._model.steps import EnvironmentStep, LockInputs
from ...module_utils._model.versions import minor_of
from .draft import Draft
from .frameworks import FRAMEWORK_MB
from .layer import Change, Layer
from .packages import no_pip, offer_wheels

_MEGABYTES = {**FRAMEWORK_MB, "vllm": 4000}  # a generous guess


class Locking:
    """`step` is for a new build, until its number is changed. `needs` has what making one takes."""

    def __init__(
        self, draft: Draft, name: str, python: Interpreter, requirements: list[str], builds: list[Build]
    ) -> None:
        self._draft, self._python, self._builds, self.needs = draft, python, builds, Layer()
        packages, locks, uv, offers = draft.settings.packages, draft.catalog.locks, draft.catalog.data["uv"], no_pip()
        inputs: LockInputs = {
            "requirements": sorted({*requirements, *packages.requirements}),
            "constraints": sorted(set(packages.constraints)),
            "digests": packages.digests,
            "frameworks": sorted(requirements),
            "allows_cuda": is_cuda("torch", draft.settings.torch_version or ""),
            "corrections": draft.environment.corrections,
        }
        offer_wheels(draft, self.needs, offers, requirements)
        self.needs.tools.required = ["python-venv", *(["git"] if "git+" in str(packages.requirements) else [])]
        # Nodes share a lock if all of this is the same.
        kind = f"{draft.host['arch']}-python{minor_of(python['version'])}-glibc{draft.host['glibc']}"
        self.step: EnvironmentStep = {
            "name": name,
            "lock": f"{name}-{kind}-{key_of(inputs)[:8]}.txt",
            "inputs": inputs,
            "only_lock": bool(locks and locks.renewing),
            "adopts": False,
            "keeps": draft.environment.keeps,
            "number": max((one["number"] for one in builds), default=0) + 1,
            "afresh": False,
            "python": python["executable"],
            "python_line": minor_of(python["version"]),
            "wheels": list(offers["wheels"].values()),
            "cpu_builds": offers["cpu_builds"],
            "wheelhouse": None,
            "uv": {"version": uv["version"], "sha256": uv["sha256"]},
            "files": [],
            "verify": None,
        }
        self.lock: list[Locked] | None = None

    def read_lock(self, layer: Layer) -> None:
        locks = self._draft.catalog.locks
        try:
            self.lock = locks.read(self.step["lock"]) if locks and not locks.renewing else None
        except StepError as error:
            layer.findings.append(error.finding)

    def _fits(self, record: EnvironmentRecord | None, key: str | None) -> bool:
        """A controller that has lost the lock gets it back from such a build."""
        if record is None or (record["release"], record["python"]) != (
            self._draft.release,
            python_identity(self._python),
        ):
            return False
        return record["lock"] == key if key else record["file"] == self.step["lock"]

    def choose_build(self, active: int | None, is_sound: bool) -> None:
        """The active build if it will do, or else an earlier one that is the same, or else a new one."""
        key = lock_key(self.lock) if self.lock else None
        fits = [one["number"] for one in self._builds if self._fits(one["record"], key)]
        others = [number for number in fits if number != active]
        stays = active is not None and active in fits and is_sound
        self.step["number"] = active if active is not None and stays else max(others, default=self.step["number"])

    @property
    def lacks_lock(self) -> bool:
        return self._draft.catalog.locks is not None and not self.lock

    @property
    def is_built(self) -> bool:
        return any(one["number"] == self.step["number"] and one["record"] for one in self._builds)

    def replacement(self, have: str | None) -> Change:
        step = self.step
        want = f"build {step['number']}, from {step['lock']}"
        want += "" if self.lock or self.is_built else ", which is yet to be resolved"
        known = {name: pin for one in self._builds if one["record"] for name, pin in one["record"]["pins"].items()}
        versions = self._draft.environment.versions.items()
        megabytes = sum(
            _MEGABYTES.get(name, 0) for name, pin in versions if known.get(name, "").partition("+")[0] != pin
        )
        return Change(f"environment {step['name']}", have, want, replaces=bool(have), disk_mb={"stack": megabytes})

    def housekeeping(self, stays: bool) -> list[Change]:
        name, number = self.step["name"], self.step["number"]
        spare = [str(one["number"]) for one in self._builds if one["spare"] and one["number"] != number]
        changes = (
            [Change(f"old builds of {name}", ", ".join(spare), "removed", finding=None, inert=True)] if spare else []
        )
        if stays and self.lacks_lock:
            want = f"{self.step['lock']}, from what is installed"
            changes.append(Change(f"lock of {name}", None, want, finding=None, inert=True))
        return changes

    def renewal(self) -> Change:
        step = self.step
        return Change(f"lock of {step['name']}", "as it is", f"{step['lock']}, resolved again", finding=None)


def differences(had: dict[str, str], lock: list[Locked]) -> list[tuple[str, str | None, str]]:
    wanted = {entry.name: entry.pin for entry in lock}
    moved = (name for name in sorted({*had, *wanted}) if had.get(name) != wanted.get(name))
    return [(name, had.get(name), wanted.get(name, "removed")) for name in moved]
