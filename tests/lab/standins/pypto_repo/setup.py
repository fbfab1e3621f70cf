"""A stand-in, which builds only in a lab host."""

import importlib
import os
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class Build(build_py):
    def run(self):
        super().run()
        sys.path.append(os.environ.get("LAB_SHARE", "/opt/lab"))
        importlib.import_module("labnode.pypto_build").compile_into(Path(self.build_lib, "pypto"))


setup(packages=["pypto"], package_dir={"": "python"}, cmdclass={"build_py": Build})
