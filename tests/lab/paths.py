"""Where the lab's sources and generated state are."""

import os
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
STANDINS = SOURCES / "standins"
RECIPES = SOURCES / "recipes"
CLONE = SOURCES.parents[1]

# Labs with different numbers run side by side. The inventories read the same variable.
NUMBER = os.environ.get("LAB_NUMBER", "")
FIRST_PORT = 22200 + 100 * int(NUMBER or 0)
MIRROR_PORT = FIRST_PORT + 80
NAME = f"npuops-lab{NUMBER}"

STATE = CLONE / ".lab" / NUMBER
KEY = STATE / "id_ed25519"
MIRROR = STATE / "mirror"
MIRROR_LOG = STATE / "mirror.log"
CHECKSUMS = STATE / "checksums.json"
DOWNLOADS = CLONE / ".lab/downloads"
SETUP_LOCK = CLONE / ".lab/setup.lock"
SOCKETS = STATE / "sockets"
GIT_HISTORY = STATE / "pypto.fast-import"
GIT_TOKEN = STATE / "git_token"

# Mounted read-only in every host, as /opt/lab.
SHARE = STATE / "share"
WHEELHOUSE = SHARE / "wheelhouse"

# The inventories send the collection's own state here.
LOCK_FILE = STATE / "ascend.lock.json"
ARTIFACT_CACHE = STATE / "cache"
