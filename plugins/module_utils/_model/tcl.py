"""Text for Tcl, in which modulefiles are written."""

from __future__ import annotations

import re


def tcl_word(text: object) -> str:
    return re.sub(r"[^\w/.+:-]", lambda found: f"\\u{ord(found.group()):04x}", str(text)) or "{}"
