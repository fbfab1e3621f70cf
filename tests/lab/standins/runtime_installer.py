#!/usr/bin/python3
"""A stand-in for the installer of Huawei's container runtime, and for its uninstaller. Its runtime only runs runc.

Like the real ones, it exits 0 when its licence is refused, takes over the default runtime, rewrites the engine's
settings without their comments, closes them to others, overwrites base.list, and removes every mount list when it goes.
"""

import json
import re
import shutil
import sys
from pathlib import Path

HOME, LISTS = Path("/usr/local/Ascend/Ascend-Docker-Runtime"), Path("/etc/ascend-docker-runtime.d")
PROGRAM = HOME / "ascend-docker-runtime"
SETTINGS = {"docker": Path("/etc/docker/daemon.json"), "containerd": Path("/etc/containerd/config.toml")}
TABLE = '[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.ascend]'
ENTRY = f'{TABLE}\nruntime_type = "io.containerd.runc.v2"\noptions.BinaryName = "{PROGRAM}"\n'


def edit(scene, adding):
    file = SETTINGS[scene]
    text = file.read_text() if file.exists() else "{}"
    if scene == "docker":
        settings = json.loads(text)
        settings.setdefault("runtimes", {}).pop("ascend", None)
        if adding:
            settings["runtimes"]["ascend"] = {"path": str(PROGRAM), "runtimeArgs": []}
            settings["default-runtime"] = "ascend"
        elif settings.get("default-runtime") == "ascend":
            del settings["default-runtime"]
        text = json.dumps(settings, indent=8)
    else:
        text = re.sub(r"(?m)^#.*\n", "", text.replace(ENTRY, "")) + (ENTRY if adding else "")
        text = re.sub(r"(default_runtime_name = ).*", r'\1"ascend"' if adding else r'\1"runc"', text)
    file.parent.mkdir(exist_ok=True)
    file.write_text(text)


def install(version, scene):
    if input("Do you accept the EULA to install Ascend-docker-runtime?[Y/N]\n") != "Y":
        return
    (HOME / "script").mkdir(parents=True, exist_ok=True)
    (HOME / "helper.py").write_text(Path(__file__).read_text())
    (HOME / "script/uninstall.sh").write_text(f'exec /usr/bin/python3 {HOME}/helper.py - --uninstall "$2"\n')
    PROGRAM.write_text('#!/bin/sh\nexec runc "$@"\n')
    PROGRAM.chmod(0o550)
    LISTS.mkdir(exist_ok=True)
    (LISTS / "base.list").write_text("/usr/local/Ascend/driver/lib64\n/usr/local/dcmi")
    edit(scene, adding=True)
    SETTINGS[scene].chmod(0o600)
    (HOME / "ascend_docker_runtime_install.info").write_text(f"version=v{version}\ninstall-scene={scene}\n")


def main(version, action, scene):
    if action == "--install":
        install(version, scene.removeprefix("--install-scene="))
    else:
        edit(scene, adding=False)
        shutil.rmtree(LISTS)
        shutil.rmtree(HOME)


if __name__ == "__main__":
    main(*sys.argv[1:])
