---
- name: Read the settings and the login
  npuops.ascend.survey:
  become: false
  register: _ascend_survey

- name: Read the stack
  npuops.ascend.stack_facts:
    query: "{{ _ascend_survey.query }}"
    packed: true
    sensors: "{{ _ascend_judging | default(false) }}"
    token: "{{ _ascend_git_token if _ascend_survey.query.pypto_remote else omit }}"
    audit: "{{ _ascend_auditing | default(false) }}"
    removing: "{{ _ascend_purpose | default('') == 'uninstall' }}"
  become: "{{ _ascend_survey.escalate }}"
  register: _ascend_node
