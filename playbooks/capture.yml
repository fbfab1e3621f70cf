---
- name: Record each node's vendor output as a test fixture, changing nothing
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: capture
  roles:
    - npuops.ascend.common
  tasks:
    - name: Read the settings and the login
      npuops.ascend.survey:
      become: false
      register: _ascend_survey

    - name: Record the node
      npuops.ascend.capture:
        install_path: "{{ _ascend_survey.query.install_path | default(omit, true) }}"
        home: "{{ _ascend_survey.host.home }}"
        names: ["{{ inventory_hostname }}", "{{ _ascend_survey.host.login }}"]
      become: "{{ _ascend_survey.escalate }}"
      register: _ascend_capture

    - name: Show what was understood
      ansible.builtin.debug:
        msg: "{{ _ascend_capture.summary }}"
