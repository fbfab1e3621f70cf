---
- name: Resolve the environments' locks again, and install nothing
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: lock
  tasks:
    - name: Resolve on one node of each kind
      ansible.builtin.import_role:
        name: npuops.ascend.environments
        rolespec_validate: false
      vars:
        _ascend_purpose: lock
