---
- name: Remove the layers named in ascend_uninstall
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: uninstall
  roles:
    - npuops.ascend.uninstall
