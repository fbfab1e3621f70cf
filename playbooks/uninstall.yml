---
- name: Remove the layers named in ascend_uninstall
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: uninstall
  tasks:
    - name: Plan, confirm and remove
      ansible.builtin.import_role:
        name: npuops.ascend.uninstall
        # The plan checks the variables, and its findings reach the report.
        rolespec_validate: false
