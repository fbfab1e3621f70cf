---
- name: Record what the two reading modules answer
  hosts: all
  gather_facts: false
  tasks:
    - name: Read the node
      ansible.builtin.import_role:
        name: npuops.ascend.common
        tasks_from: read

    - name: Keep the answers
      ansible.builtin.copy:
        content: "{{ {'survey': {'host': _ascend_survey.host}, 'stack_facts': {'facts': lab_facts}} | to_json }}"
        dest: "{{ recorded_results }}"
        mode: "0644"
      delegate_to: localhost
      vars:
        lab_facts: "{{ _ascend_node.packed | from_json }}"
        ansible_python_interpreter: "{{ ansible_playbook_python }}"
