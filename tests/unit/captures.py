"""Making a node's files again from its capture."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "captures"
LAB = FOLDER / "lab-a2.json"


def rebuild(record, root):
    def place(name):
        path = root / name.lstrip("/")
        assert root in path.resolve().parents, f"{name} leads out of the node"
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    for address, ids in record["pci"].items():
        for name, value in zip(("vendor", "device", "class"), ids.split()):
            place(f"sys/bus/pci/devices/{address}/{name}").write_text(value)
    for name in record["present"]:
        place(name).mkdir(exist_ok=True) if name.endswith("/") else place(name).touch()
    for name, lines in record["files"].items():
        place(name).write_text("\n".join(lines))
    for name, target in record["links"].items():
        place(name).symlink_to(target)
