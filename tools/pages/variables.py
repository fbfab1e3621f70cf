"""docs/variables.md, from the argument spec and the defaults."""

import json

from .markdown import ROOT, load, page, table

PAGE = ROOT / "docs/variables.md"
INTRODUCTION = """\
Each can differ per group or host. The extra variable `ascend_hosts` (default `all`) is the playbooks' host pattern.
`diagnose.yml` has [two of its own](troubleshooting.md).

A pin that is set is exact. Quote versions: YAML reads `8.10` as 8.1, which is refused. Letter case and a leading `v`
do not matter, and `910B` means `a2`. Paths on the node are absolute or start with `~/`, the login's home. Paths on the
controller start from the working directory. In an address, percent-encode the punctuation of a password.

A name that is only a slip away from one of these stops the host, in every playbook. A site's own `ascend_*` variables
work: one that a variable below is made from passes in silence, and any other with a warning."""


def render() -> str:
    defaults = load("roles/common/defaults/main.yml")
    rows = []
    for name, option in load("roles/preflight/meta/argument_specs.yml")["argument_specs"]["main"]["options"].items():
        default = "unset" if defaults[name] is None else f"`{json.dumps(defaults[name]).strip(chr(34))}`"
        rows.append((f"`{name}`", default, option["description"]))
    sources = "roles/preflight/meta/argument_specs.yml and roles/common/defaults"
    return page("Variables", sources, INTRODUCTION, table(("Variable", "Default", "Meaning"), rows))
