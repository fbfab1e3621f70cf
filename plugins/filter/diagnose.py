# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

from collections.abc import Callable, Mapping

from ansible.errors import AnsibleFilterError
from ansible.utils.unsafe_proxy import wrap_var

from ..module_utils._model.findings import FindingData
from ..plugin_utils._report.diagnosis import diagnose

DOCUMENTATION = r"""
name: diagnose
short_description: Name the cause of an Ascend error log, and its fix
description:
  - Compares the text with the known causes in the collection's troubleshooting page.
  - A fault of the program, such as running out of memory, is never blamed on the node.
author: The npuops.ascend maintainers
positional: facts
options:
  _input:
    description: The log's text.
    type: str
    required: true
  facts:
    description:
      - The facts from M(npuops.ascend.stack_facts), or C(ansible_facts) after the three facts modules.
      - They decide where the log allows several causes, and make the fix concrete.
    type: dict
"""

EXAMPLES = r"""
- name: Explain a failed job
  ansible.builtin.debug:
    msg: "{{ job.stderr | npuops.ascend.diagnose }}"
"""

RETURN = r"""
_value:
  description:
    - Findings, likeliest first, with C(id), C(environment), C(severity), C(cause), C(fix) and C(evidence).
    - Empty for an unknown log.
  type: list
  elements: dict
"""


def diagnose_filter(text: object, facts: object = None) -> list[FindingData]:
    if not isinstance(text, str):
        # An undefined variable raises its own, clearer error here.
        raise AnsibleFilterError(f"npuops.ascend.diagnose takes a log's text, not {str(text)[:40]}")
    if facts is not None and not isinstance(facts, Mapping):
        raise AnsibleFilterError(f"npuops.ascend.diagnose takes a mapping of facts, not {str(facts)[:40]}")
    # Before ansible-core 2.19, a string that is not marked may be templated again.
    found: list[FindingData] = wrap_var([finding.as_dict() for finding in diagnose(text, facts)])
    return found


class FilterModule:
    def filters(self) -> dict[str, Callable[..., list[FindingData]]]:
        return {"diagnose": diagnose_filter}
