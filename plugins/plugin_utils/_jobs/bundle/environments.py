"""The wheels that a declared node's environments need: those of their locks, or else of their packages."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._model.locks import Locked, source_builds
from ....module_utils._model.sources import key_of
from ....module_utils._model.steps import EnvironmentStep
from ....module_utils._model.versions import minor_of, older
from ..._config.python_locks import Locks
from ..._config.settings import Settings
from ..._plan.bundled_environment import locked_uv, own_wheels
from .wheels import Platform, WheelOrder


def _order(step: EnvironmentStep, platform: Platform, lock: list[Locked] | None) -> WheelOrder:
    inputs = step["inputs"]
    digests = {entry.name: entry.digests for entry in lock} if lock else inputs["digests"]
    return WheelOrder(
        "environments",
        platform,
        [entry.requirement for entry in lock] if lock else inputs["requirements"],
        own_wheels=own_wheels(step),
        cpu_builds=step["cpu_builds"],
        wants_cuda=inputs["allows_cuda"],
        inputs=key_of(inputs),
        is_whole=bool(lock),
        from_source=[one["package"] for one in source_builds(inputs["corrections"])],
        constraints=inputs["constraints"],
        digests=digests,
        tools=[locked_uv(step)],
    )


def orders_for(settings: Settings, step: EnvironmentStep) -> Iterator[WheelOrder]:
    """The declared glibc is the oldest of the group, whose nodes have a lock for each glibc among them."""
    arch, declared = str(settings.arch), str(settings.python_version)
    python = declared if minor_of(declared) == step["python_line"] else step["python_line"]
    found = Locks(settings.lock_file).for_each_glibc(step["lock"])
    locks = {glibc: lock for glibc, lock in found.items() if not older(glibc, settings.glibc_version)}
    for glibc in locks or [settings.glibc_version]:
        yield _order(step, Platform(arch, python, glibc), locks.get(glibc))
