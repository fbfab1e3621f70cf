---
- name: Collect everything that the nodes need, without reaching them
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: bundle
  tasks:
    - name: Fill the bundle
      ansible.builtin.import_role:
        name: npuops.ascend.common
        tasks_from: bundle
