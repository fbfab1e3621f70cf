---
- name: Write hccl.json for the chosen hosts
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: rank_table
  tasks:
    - name: Read the chips and write the table
      ansible.builtin.import_role:
        name: npuops.ascend.hccn
        tasks_from: rank_table
