"""What slurmd needs in order to wait for the chips, hand them to jobs, and keep each job to its own."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from ..._base.files import reading_uid
from ..._base.process import run, which
from ..._model.versions import older
from ..._read.handed import MARK, Handed, bytes_in, facts_of, sites_part, with_leftovers
from ..._read.npu import working_chips

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import Slurm
    from ..._model.hardware_facts import Hardware

DROP_IN = Path("/etc/systemd/system/slurmd.service.d/npuops-ascend.conf")
_FOLDERS = (Path("/etc/slurm"), Path("/etc/slurm-llnl"))
_PROLOG_NAME = "npuops-ascend-task-prolog"
# Before this release, Slurm confines no file of a resource that has no plugin.
_CONFINES_ANY = "23.02"
_OURS_BY_NAME = {"gres.conf": rb"(?im)^[^#\n]*/dev/davinci.*", "cgroup.conf": rb"(?im)^[ \t]*ConstrainDevices\b.*"}

# The driver numbers from 0 the chips that a process may open.
_PROLOG = f"""\
#!/bin/sh
# {MARK} (ascend_slurm). As Slurm's TaskProlog, it tells a task which chips it has.
physical= logical= count=0
for node in /dev/davinci[0-9] /dev/davinci[0-9][0-9]; do
    if [ -r "$node" ]; then
        physical=$physical,${{node#/dev/davinci}} logical=$logical,$count count=$((count + 1))
    fi
done
if [ "$count" -gt 0 ]; then
    echo "export ASCEND_VISIBLE_DEVICES=${{physical#,}}"
    echo "export ASCEND_RT_VISIBLE_DEVICES=${{logical#,}}"
else
    echo "unset ASCEND_VISIBLE_DEVICES"
    echo "unset ASCEND_RT_VISIBLE_DEVICES"
fi
"""
_WAIT = """\
# {mark} (ascend_slurm). slurmd gives up on a device that is more than 20 s late.
[Service]
ExecStartPre=-/usr/bin/timeout 300 /bin/sh -c 'until ls {nodes} >/dev/null 2>&1; do sleep 1; done'
TimeoutStartSec=400
"""


def _version() -> str | None:
    slurmd = which("slurmd")
    said = run([slurmd, "-V"], 20, uid=reading_uid(Path(slurmd))).output if slurmd else ""
    found = re.search(r"slurm\S* ([0-9]+\.[0-9]+\S*)", said)
    return found.group(1) if found else None


def _folder() -> Path:
    """A build from source keeps its settings beside its programs."""
    beside = Path(os.path.realpath(which("slurmd") or "/usr/sbin/slurmd")).parents[1] / "etc"
    return next((one for one in (*_FOLDERS, beside) if os.path.exists(one / "slurm.conf")), _FOLDERS[0])


def _confines_only_gpus(version: str | None) -> bool:
    return bool(version and older(version, _CONFINES_ANY))


def _sites_own(folder: Path) -> dict[str, str]:
    """By file, the line with which the site has made our setting itself."""
    found = {name: re.search(ours, sites_part(bytes_in(folder / name))) for name, ours in _OURS_BY_NAME.items()}
    return {name: line.group().decode(errors="replace").strip() for name, line in found.items() if line}


def _files(stack: Stack, npu: Hardware, version: str | None) -> list[Handed]:
    folder, chips = _folder(), working_chips(npu)
    if not (chips and version):
        return []
    name = "Name=gpu Type=npu Flags=no_gpu_env" if _confines_only_gpus(version) else "Name=npu"
    blocks = {
        "gres.conf": "".join(f"{name} File=/dev/davinci{number}\n" for number in chips),
        "cgroup.conf": "ConstrainDevices=yes\n",
    }
    wanted = [Handed(folder / file, blocks[file], block=True) for file in sorted(blocks.keys() - _sites_own(folder))]
    wanted.append(Handed(folder / _PROLOG_NAME, _PROLOG, mode=0o755))
    wanted.append(Handed(DROP_IN, _WAIT.format(mark=MARK, nodes=" ".join(f"/dev/davinci{n}" for n in chips))))
    return with_leftovers(stack, "slurm", wanted)


def slurm_files(stack: Stack, npu: Hardware) -> list[Handed]:
    return _files(stack, npu, _version())


def read_slurm(stack: Stack, npu: Hardware) -> Slurm:
    version, folder = _version(), _folder()
    return {
        "version": version,
        "resource": "gpu:npu" if _confines_only_gpus(version) else "npu",
        "chips": len(working_chips(npu)),
        "prolog": str(folder / _PROLOG_NAME),
        "kept": [f"{folder / name}: {line}" for name, line in _sites_own(folder).items()],
        "files": facts_of(_files(stack, npu, version)),
    }
