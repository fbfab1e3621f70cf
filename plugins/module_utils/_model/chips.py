"""The generations of chips, and all that differs between them."""

from __future__ import annotations

SUPPORTED = ("a2", "a3")
