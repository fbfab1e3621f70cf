"""The options that a role hands a layer's module, for a stack in a test's folder."""

import getpass


def step_options(stack_path, step, release="cpu", environment=None, **others):
    """Its `run` holds no claim, so these suit the module's work, not `perform`."""
    run = {"stack_path": str(stack_path), "release": release, "timeout": 3000, "agents": []}
    stack = {"path": str(stack_path), "release": release, "user": getpass.getuser(), "cann_home": None, "in_use": False}
    stack["trial"] = None
    stack["environment"] = str(environment or f"{stack_path}/releases/{release}/venv")
    return {"run": run, "stack": stack, "step": step, **others}


def cann_options(vendor, version, kinds=("toolkit", "ops", "nnal"), **step):
    wanted = {"packages": {kind: vendor.package(kind, version) for kind in kinds}, "damaged": [], "chip": "a2"}
    wanted.update(prefix=str(vendor.prefix), user=getpass.getuser(), for_all=False, python="python3")
    return step_options(vendor.stack, {**wanted, **step}, version)


def hdk_package(version, file, **package):
    return {
        "version": version,
        "file": file,
        "pinned": False,
        "downgrade": False,
        "for_all": None,
        "damaged": False,
        **package,
    }


def hdk_options(stack_path, phase="install", **step):
    return step_options(stack_path, {"driver": None, "firmware": None, "forget_firmware": False, **step}, phase=phase)


def pip_options(stack_path, environment, settings, **step):
    wanted = {"requirements": [], "repairs": [], "wheels": {}, "wheelhouse": None, "environment": None}
    wanted.update(cpu_builds={}, only_fetch=False)
    return step_options(stack_path, {**wanted, **step}, environment=environment, pip_options=settings)


def build_options(stack_path, checkout, user, settings):
    build = {"checkout": str(checkout), "remote": None, "cann_prefix": None, "archives": [], "keep": []}
    options = step_options(stack_path, {"build": {**build, "in_use": False, "damaged": False}}, pip_options=settings)
    options["stack"]["user"] = user
    return options
