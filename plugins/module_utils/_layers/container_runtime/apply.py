"""Installing Huawei's container runtime. Its --install also upgrades and repairs."""

from __future__ import annotations

from ..._act.installer import Installer
from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged
from ..._base.files import read_text, write_bytes
from ..._base.module import NoReturns, Run
from ..._model.hdk import CONTAINER_RUNTIME
from ..._model.steps import ContainerRuntimeStep
from ..._model.versions import same
from .engine import MOUNT_LISTS, Original, Saved, put_into_effect, saved, set_default
from .read import ENGINES, HOME, NAME, WORK, installed, read_container_runtime

# From 26.1.0 it asks for the licence, which the plan has had accepted. Without an answer it would ask for ever.
_ACCEPTING = ["sh", "-c", 'echo Y | "$@"', "sh"]


class Options(StepOptions):
    step: ContainerRuntimeStep


def _keep_mounts(before: Saved | None) -> None:
    """The installer overwrites the list of what containers get, to which a site may have added."""
    now = saved(MOUNT_LISTS / "base.list")
    lines = now.content.splitlines() if now else []
    lost = [line for line in before.content.splitlines() if line.strip() and line not in lines] if before else []
    if now and lost:
        write_bytes(MOUNT_LISTS / "base.list", b"\n".join([*lines, *lost, b""]), now.mode)


def install(run: Run[Options, NoReturns]) -> None:
    stack, step = stack_of(run.params), run.params["step"]
    engine, found = ENGINES[step["engine"]], read_container_runtime(stack, step["engine"])
    if found["in_effect"] and same(found["version"], step["version"]):
        return
    if not run.change(f"Huawei's runtime for {step['engine']}", found["version"], step["version"]):
        return
    original, is_ours = Original(engine), not HOME.exists() or WORK in stack.state()["installed"]
    if is_ours:
        stack.own(WORK)
        original.keep()
    # An interrupted run may have left Huawei's default and mode in the place of the site's.
    before = (original.saved() if WORK in stack.state()["unfinished"] else None) or saved(engine.settings)
    default = engine.default_in(before.content.decode(errors="replace")) if before else None
    mounts, file = saved(MOUNT_LISTS / "base.list"), str(staged(stack, step["file"], 0))
    with stack.working_on(WORK, HOME):
        argv = [*_ACCEPTING, "bash", file, "--install", f"--install-scene={step['engine']}"]
        installer = Installer(stack, argv, "container-runtime", 0)
        _keep_mounts(mounts)
        done = same(installed()[0], step["version"]) and CONTAINER_RUNTIME in read_text(engine.settings)
        installer.require((0,), f"runtime {step['version']} in {engine.settings}", done)
        set_default(engine, default if default not in (NAME, "runc") else None, before.mode if before else 0o644)
        if is_ours:
            original.seal()
        run.findings += put_into_effect(engine)
