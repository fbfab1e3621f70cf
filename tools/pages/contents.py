"""docs/reference.md, from the playbooks, the roles' metadata and the plugins' documentation."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from .markdown import ROOT, Rows, load, page, table

PAGE = ROOT / "docs/reference.md"
INTRODUCTION = """\
Every name here is in `npuops.ascend`. The playbooks and roles share [one set of variables](variables.md)."""
GUIDES = {
    "audit": "audit",
    "bundle": "air-gap",
    "capture": "hardware",
    "diagnose": "troubleshooting",
    "rank_table": "network",
    "rollout": "upgrading",
    "site": "running",
    "uninstall": "uninstalling",
}
# The playbooks reach every other module through the roles.
PUBLIC_MODULES = ("npu_facts", "cann_facts", "framework_facts")


def strings_of(path: Path) -> dict[str, Any]:
    nodes = (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Assign))
    return {ast.unparse(node.targets[0]): node.value.value for node in nodes if isinstance(node.value, ast.Constant)}


def documentation_of(path: Path) -> dict[str, Any]:
    """With the options of its fragments."""
    documentation = yaml.safe_load(strings_of(path)["DOCUMENTATION"])
    options = documentation.get("options") or {}
    for fragment in documentation.get("extends_documentation_fragment", []):
        file, _, part = fragment.removeprefix("npuops.ascend.").partition(".")
        shared = strings_of(ROOT / f"plugins/doc_fragments/{file}.py")[part.upper() or "DOCUMENTATION"]
        options = {**(yaml.safe_load(shared).get("options") or {}), **options}
    return {**documentation, "options": options}


def prose(description: str | list[str]) -> str:
    text = description if isinstance(description, str) else " ".join(description)
    text = re.sub(r"\b(?:RV|[CEMOV])\(([^)]*)\)", r"`\1`", text.strip())
    return re.sub(r"docs/([a-z-]+\.md)", r"[\1](\1)", text)


def entries(described: dict[str, Any], nested: str, parent: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    for name, entry in described.items():
        yield f"{parent}{name}", entry
        yield from entries(entry.get(nested, {}), nested, f"{parent}{name}.")


def default_of(option: dict[str, Any]) -> str:
    return "required" if option.get("required") else f"`{json.dumps(option['default'])}`" if "default" in option else ""


def plugin(path: Path) -> list[str]:
    documentation, strings = documentation_of(path), strings_of(path)
    options = [
        (f"`{name}`", option.get("type", "str"), default_of(option), prose(option["description"]))
        for name, option in entries(documentation["options"], "suboptions")
    ]
    returns = [
        (f"`{name}`", value["type"], prose(value["description"]))
        for name, value in entries(yaml.safe_load(strings["RETURN"]), "contains")
    ]
    parts = [f"### {path.stem}", f"{documentation['short_description']}. {prose(documentation['description'])}"]
    parts += [table(("Option", "Type", "Default", "Meaning"), options)] if options else []
    return [*parts, table(("Returns", "Type", "Meaning"), returns), f"```yaml\n{strings['EXAMPLES'].strip()}\n```"]


def playbooks() -> Rows:
    for path in sorted(ROOT.glob("playbooks/*.yml")):
        guide = f"{GUIDES[path.stem]}.md"
        yield f"`{path.stem}`", ". ".join(play["name"] for play in load(path)), f"[{guide}]({guide})"


def roles() -> Rows:
    for path in sorted(ROOT.glob("roles/*/tasks/main.yml")):
        yield f"`{path.parents[1].name}`", load(path.parents[1] / "meta/main.yml")["galaxy_info"]["description"]


def render() -> str:
    modules = {path.stem: path for path in sorted(ROOT.glob("plugins/modules/[a-z]*.py"))}
    internal = [
        (f"`{name}`", prose(documentation_of(path)["short_description"]))
        for name, path in modules.items()
        if name not in PUBLIC_MODULES
    ]
    return page(
        "Playbooks, roles and plugins",
        "playbooks/, roles/*/meta and the plugins' documentation",
        INTRODUCTION,
        "## Playbooks",
        table(("Playbook", "Its plays", "Guide"), playbooks()),
        "## Roles",
        "Each works alone. [Running](running.md#layers) gives the layers' order, and what each ensures.",
        table(("Role", "Job"), roles()),
        "## Modules",
        *(part for name in PUBLIC_MODULES for part in plugin(modules[name])),
        "## Filters",
        *(part for path in sorted(ROOT.glob("plugins/filter/[a-z]*.py")) for part in plugin(path)),
        "## Internal modules",
        "These serve the roles and playbooks, and may change in any release. `ansible-doc` shows their options.",
        table(("Module", "Job"), internal),
    )
