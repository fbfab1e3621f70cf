"""The lines that the hosts ask for in files which only the site may edit, such as slurm.conf."""

from __future__ import annotations

from ...module_utils._model.results import HOST
from .records import Host, site_lines_of

HEAD = "# Written by npuops.ascend. Merge these settings into the lines that your own {name} has; do not replace it.\n"


def site_files(hosts: dict[str, Host]) -> dict[str, str]:
    """By name. A line that several hosts ask for stands once."""
    files: dict[str, dict[str, None]] = {}
    for host, record in hosts.items():
        for name, lines in site_lines_of(record).items():
            files.setdefault(name, {}).update(dict.fromkeys(f"{line.replace(HOST, host)}\n" for line in lines))
    return {name: HEAD.format(name=name) + "".join(lines) for name, lines in files.items()}
