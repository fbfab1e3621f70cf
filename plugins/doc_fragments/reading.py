"""Options that several modules take in order to read a node."""

from __future__ import annotations


class ModuleDocFragment:
    INSTALL_PATH = r"""
options:
  install_path:
    description: CANN's prefix. By default the usual places and the installer's records are tried.
    type: path
"""

    AGENTS = r"""
options:
  agents:
    description: The site's systemd services that watch the chips. Like Huawei's own, they do not count as jobs.
    type: list
    elements: str
    default: []
"""
