---
# This machine as a CPU-only node, with everything under .demo/ in the clone.
ascend_chip: none
ascend_stack_path: "{{ inventory_dir | dirname | dirname }}/.demo"
ascend_lock_file: "{{ inventory_dir | dirname | dirname }}/.demo/ascend.lock.json"
# The Python that made .venv, which is known to be new enough.
ascend_base_python: "{{ ansible_playbook_python | realpath }}"
