"""docs/support.md, from the catalog, asked as the plan asks it."""

from collections.abc import Sequence

from ansible_collections.npuops.ascend.plugins.module_utils._model.versions import sort_key
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog, torch_of

from .markdown import ROOT, Rows, fill, table

PAGE = ROOT / "docs/support.md"


def shared_range(*ranges: Sequence[str] | None) -> str:
    lows, highs = zip(*filter(None, ranges), strict=True)
    return f"{max(lows, key=sort_key)} to {min(highs, key=sort_key)}"


def defaults(catalog: Catalog) -> Rows:
    data = catalog.data
    for version, release in data["cann"].items():
        driver, torch_npu = catalog.default_driver(version), next(iter(catalog.torch_npu_versions(version)), None)
        firmware = driver and catalog.hdk(driver)["firmware"]
        if not (driver and firmware and torch_npu):
            continue
        wheel = release["pypto"]["version"]
        python = shared_range(
            release["python"]["range"] if release["python"] else None,
            catalog.torch_line(torch_npu)["python"],
            wheel and data["pypto"]["python"],
        )
        name = f"{version} (default)" if version == data["default_cann"] else version
        pypto = "CANN's own" if catalog.bundles_pypto(version) else wheel or "none"
        yield name, driver, firmware, torch_of(torch_npu), torch_npu, pypto, python
    cpu = data["cpu"]
    python = shared_range(catalog.torch_line(cpu["torch"])["python"], data["pypto"]["python"])
    yield "CPU-only", "", "", cpu["torch"], "", cpu["pypto"] or "none", python


def pairings(catalog: Catalog) -> Rows:
    for version, release in catalog.data["cann"].items():
        drivers = release["drivers"]
        lists = drivers["paired"], drivers["compatible"], drivers["incompatible"], catalog.torch_npu_versions(version)
        yield version, *map(", ".join, lists)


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
        (driver, hdk["firmware"] or "", " to ".join(hdk["firmware_range"]))
        for driver, hdk in catalog.data["hdk"].items()
    ]
    return fill(
        PAGE,
        defaults=table(("CANN", "Driver", "Firmware", "torch", "torch_npu", "PyPTO", "Python"), defaults(catalog)),
        pairings=table(
            ("CANN", "Paired drivers", "Compatible", "Refused", "torch_npu"), [row for row in rows if any(row[1:])]
        ),
        unpaired=", ".join(row[0] for row in rows if not any(row[1:])),
        firmware=table(("Driver", "Released with", "Accepts"), firmware),
        mindspore=table(
            ("MindSpore", "Released with CANN", "Its own check accepts CANN", "Python"), mindspore(catalog)
        ),
    )
