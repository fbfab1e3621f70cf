"""A build's bytecode. Users cannot write there, so each of their programs would compile its imports again."""

from __future__ import annotations

import contextlib
import os
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Collection

from ..._base.process import run
from ..._read.distributions import Installed, is_module
from ..._read.python_env import ISOLATED
from .pip_settings import compiles
from .workshop import Workshop

_COMPILERS = 16  # jobs may be running beside them
# No job imports pip or a package's own tests. Of the hundreds of models and lexers, it takes one or two.
_SELDOM_IMPORTED = re.compile(
    r"/tests/|^(pip|torch/testing/_internal|transformers/models/(?!auto/)[^/]+)/|^pygments/lexers/(?!_mapping|__init__)"
)


def is_worth_compiling(path: str) -> bool:
    return is_module(path) and not _SELDOM_IMPORTED.search(path)


def share_bytecode(proven: set[str], donor_site: str, site: str) -> None:
    for folder in {path.rpartition("/")[0] for path in proven if path.endswith(".py")}:
        theirs, ours = (os.path.join(top, folder, "__pycache__") for top in (donor_site, site))
        with contextlib.suppress(OSError):
            names = os.listdir(theirs)
            os.makedirs(ours, exist_ok=True)
            for name in set(names).difference(os.listdir(ours)):
                if os.path.join(folder, f"{name.partition('.')[0]}.py") in proven:
                    os.link(f"{theirs}/{name}", f"{ours}/{name}")


class Bytecode:
    def __init__(self, shop: Workshop, python: str) -> None:
        self._shop, self._python, self._wanted = shop, python, compiles(shop.settings)
        self._done: set[str] = set()

    def share(self, proven: set[str], donor: Installed, found: Installed) -> None:
        if self._wanted and proven and self._shop.uid == os.geteuid():  # root makes no links in a user's folders
            share_bytecode(proven - self._done, donor.sites[0], found.sites[0])
            self._done |= proven

    def compile(self, found: Installed, again: Collection[str] = ()) -> None:
        """What has none yet, and the packages in `again`. A failure costs only time."""
        new = {row[0] for one in found.all for row in one.rows if one.name in again or row[0] not in self._done}
        self._done |= new
        files = sorted(f"{found.sites[0]}/{path}" for path in new if self._wanted and is_worth_compiling(path))
        # Each process gets its share at once: compileall's own workers are started anew for every folder.
        count = min(len(os.sched_getaffinity(0)), _COMPILERS, len(files))
        lists = [self._shop.write(f"compile-{n}.txt", "\n".join(files[n::count])) for n in range(count)]
        with ThreadPoolExecutor(_COMPILERS) as pool:
            list(pool.map(self._compile_listed, lists))

    def _compile_listed(self, listing: str) -> None:
        command = [self._python, "-S", "-m", "compileall", "-f", "-qq", "-i", str(self._shop.scratch / listing)]
        run(command, self._shop.stack.timeout, uid=self._shop.uid, env=ISOLATED)
