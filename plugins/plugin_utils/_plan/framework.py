"""What a framework declares of itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ...module_utils._model.findings import Finding
from .draft import Draft
from .layer import Layer


@dataclass
class Choice:
    """A framework's part in one environment. The empty one leaves it out."""

    versions: dict[str, str] = field(default_factory=dict)  # by package
    requirements: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    avoids_cuda: list[str] = field(default_factory=list)  # packages whose usual build would bring CUDA
    npu_checks: list[str] = field(default_factory=list)  # none, if it cannot compute on a chip
    cpu_checks: list[str] = field(default_factory=list)
    load_checks: list[str] = field(default_factory=list)  # for a node that has CANN and no chip


@dataclass(frozen=True)
class Framework:
    packages: dict[str, int]  # each is a column of the audit; with the megabytes that it needs
    choose: Callable[[Draft, Layer], Choice]
    before_install: Callable[[Draft, Layer], None] | None = None  # only when pip is to install one of its packages
    # The plan judges the versions that are wanted. These are faults of those that jobs get today, by package.
    installed_faults: Callable[[Draft], Iterable[tuple[str, Finding]]] = lambda draft: []
