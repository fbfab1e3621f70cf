"""Which MindSpore goes with this CANN, and what it demands of the environment."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._model.findings import Finding
from ....module_utils._model.versions import minor_of, older, same
from ..._config.conversions import AUTO, NONE
from ..draft import Draft
from ..framework import Choice, Framework
from ..layer import Layer


def _suited(draft: Draft) -> list[str]:
    """The paired ones first, then the newest whose own check accepts this CANN."""
    if draft.cpu_only:
        return [draft.catalog.data["cpu"]["mindspore"]]
    known = draft.catalog.data["mindspore"]
    accepting = [version for version, lines in known["accepts"].items() if minor_of(draft.release) in lines]
    return list(dict.fromkeys([*known["paired"].get(draft.release, []), *reversed(accepting)]))


def _kept(draft: Draft, suited: list[str]) -> str | None:
    """In an environment that is not ours, the one that is there, unless it is known to refuse this CANN."""
    have = draft.environment.keeps.get("mindspore")
    if not have:
        return None
    base = have.partition(".post")[0]
    return have if draft.cpu_only or base in suited or base not in draft.catalog.data["mindspore"]["accepts"] else None


def _check_wheel(draft: Draft, layer: Layer, version: str) -> None:
    known, python = draft.catalog.data["mindspore"], draft.environment.python
    pythons = known["python"].get(version.partition(".post")[0])
    if pythons:
        draft.environment.python_ranges[f"MindSpore {version}"] = pythons
    listed = python and draft.catalog.wheel("mindspore", version, python["version"], draft.host["arch"])
    if older(version, known["on_index_from"]) and not listed:
        fix = "Get its wheel from MindSpore's site, and offer it to pip through ascend_pip_options."
        layer.warn("pairing-unknown", f"The public index has no MindSpore {version}.", fix)


def _choose(draft: Draft, layer: Layer) -> Choice:
    known, pin = draft.catalog.data["mindspore"], draft.settings.mindspore_version
    if pin is None or pin == NONE:
        return Choice()
    suited = _suited(draft)
    choices = (
        f"CANN {draft.release} takes MindSpore {', '.join(suited)}." if suited else "See MindSpore's release list."
    )
    version = (_kept(draft, suited) or next(iter(suited), None)) if pin == AUTO else pin
    if version is None:
        layer.block("version-unknown", f"No MindSpore is known to go with CANN {draft.release}.", choices)
        return Choice()
    base = version.partition(".post")[0]
    if not draft.cpu_only and base not in suited:
        if base in known["accepts"] and suited:
            layer.block(
                "framework-cann-mismatch", f"MindSpore {version} does not accept CANN {draft.release}.", choices
            )
        else:
            layer.warn(
                "pairing-unknown", f"MindSpore {version} is not known to work with CANN {draft.release}.", choices
            )
    if not draft.cpu_only and base in ("2.7.0", "2.7.1") and "opp" in draft.cann["prefix"]:
        cause = f'MindSpore {version} cuts CANN\'s path at the first "opp", which {draft.cann["prefix"]} contains.'
        layer.block("invalid-setting", cause, "Choose another ascend_install_path, or a later MindSpore.")
    if not same(version, draft.environment.has("mindspore")):
        _check_wheel(draft, layer, version)
    limits = ["numpy<2"] if older(version, known["numpy2_from"]) else []
    requirements = [f"mindspore=={version}", *limits, *known["requires"].get(base, [])]
    tools = ["libgomp"]  # its wheel links to it without bringing it
    return Choice({"mindspore": version}, requirements, tools, npu_checks=["mindspore"], cpu_checks=["mindspore"])


def _installed_faults(draft: Draft) -> Iterator[tuple[str, Finding]]:
    have = draft.environment.has("mindspore")
    accepted = draft.catalog.data["mindspore"]["accepts"].get((have or "").partition(".post")[0])
    if accepted and minor_of(draft.release) not in accepted:
        fix = "Set ascend_mindspore_version: auto. Run site.yml --tags frameworks."
        yield (
            "mindspore",
            Finding("framework-cann-mismatch", f"MindSpore {have} does not accept CANN {draft.release}.", fix),
        )


FRAMEWORK = Framework({"mindspore": 4000}, _choose, installed_faults=_installed_faults)
