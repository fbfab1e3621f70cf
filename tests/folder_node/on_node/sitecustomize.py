"""Loaded by the Python that runs the node's modules. What that Python starts gets a clean PYTHONPATH."""

import os

import node_view  # noqa: F401

os.environ.pop("PYTHONPATH")
