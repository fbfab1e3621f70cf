"""docs/support.md, from the catalog, asked as the plan asks it."""

from collections.abc import Sequence

from ansible_collections.npuops.ascend.plugins.module_utils._versions import sort_key
from ansible_collections.npuops.ascend.plugins.plugin_utils._catalog import Catalog, torch_of

from .markdown import ROOT, Rows, page, table

PAGE = ROOT / "docs/support.md"
INTRODUCTION = """\
What [the catalog](catalog.md) holds, for Atlas A2 and A3 on aarch64 and x86_64. These are published pairings:
[none has been tried on hardware](hardware.md)."""
DEFAULTS = """\
For these releases one pin is enough, and a bare node gets the row. Python is the range that CANN, torch and PyPTO all
take, as far as the catalog knows. On x86_64, torch_npu needs torch's `+cpu` build. It is fetched from Huawei's copy;
where the plan warns that there is none, offer pip PyTorch's CPU index through `ascend_pip_options`."""
PAIRINGS = """\
A driver that is refused blocks the host, and so does a torch_npu that belongs to another release. Any other pairing
that is not listed is a warning. For a release without defaults, the plan asks for the pins that it lacks.

`25.5.x` is a whole line. torch_npu's `.postN` selects the CANN release, so a higher version can be for an older one."""


def shared_range(*ranges: Sequence[str] | None) -> str:
    lows, highs = zip(*filter(None, ranges), strict=True)
    return f"{max(lows, key=sort_key)} to {min(highs, key=sort_key)}"


def defaults(catalog: Catalog) -> Rows:
    data = catalog.data
    for version, release in data["cann"].items():
        driver, torch_npu = catalog.default_driver(version), next(iter(catalog.torch_npu_versions(version)), None)
        firmware = driver and catalog.hdk(driver).get("firmware")
        if not (driver and firmware and torch_npu):
            continue
        wheel = release.get("pypto", {}).get("version")
        python = shared_range(
            release.get("python", {}).get("range"),
            catalog.torch_line(torch_npu).get("python"),
            wheel and data["pypto"]["python"],
        )
        name = f"{version} (default)" if version == data["default_cann"] else version
        pypto = "CANN's own" if catalog.bundles_pypto(version) else wheel or "none"
        yield name, driver, firmware, torch_of(torch_npu), torch_npu, pypto, python
    cpu = data["cpu"]
    python = shared_range(catalog.torch_line(cpu["torch"]).get("python"), data["pypto"]["python"])
    yield "CPU-only", "", "", cpu["torch"], "", cpu["pypto"], python


def pairings(catalog: Catalog) -> Rows:
    for version, release in catalog.data["cann"].items():
        drivers = [release.get("drivers", {}).get(kind, []) for kind in ("paired", "compatible", "incompatible")]
        yield version, *map(", ".join, (*drivers, catalog.torch_npu_versions(version)))


def mindspore(catalog: Catalog) -> Rows:
    known = catalog.data["mindspore"]
    paired = {version: cann for cann, versions in known["paired"].items() for version in versions}
    for version in sorted({*known["accepts"], *paired}, key=sort_key):
        accepts, python = known["accepts"].get(version, []), known["python"].get(version, [])
        yield version, paired.get(version, ""), ", ".join(accepts), " to ".join(python)


def render() -> str:
    catalog = Catalog()
    rows = list(pairings(catalog))
    firmware = [
        (driver, hdk["firmware"], " to ".join(hdk.get("firmware_range", [])))
        for driver, hdk in catalog.data["hdk"].items()
    ]
    return page(
        "Support matrix",
        "plugins/plugin_utils/catalog.yml",
        INTRODUCTION,
        "## Defaults",
        DEFAULTS,
        table(("CANN", "Driver", "Firmware", "torch", "torch_npu", "PyPTO", "Python"), defaults(catalog)),
        "## Pairings",
        PAIRINGS,
        table(("CANN", "Paired drivers", "Compatible", "Refused", "torch_npu"), [row for row in rows if any(row[1:])]),
        f"No pairing is known for {', '.join(row[0] for row in rows if not any(row[1:]))}.",
        "## Firmware",
        table(("Driver", "Released with", "Accepts"), firmware),
        "## MindSpore",
        table(("MindSpore", "Released with CANN", "Its own check accepts CANN", "Python"), mindspore(catalog)),
    )
