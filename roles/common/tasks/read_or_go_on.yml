---
- name: Read whichever nodes can be read
  ignore_unreachable: true
  block:
    - name: Read the settings and the login
      npuops.ascend.survey:
      become: false
      register: _ascend_survey

    - name: Read the active release
      npuops.ascend.stack_facts:
        query: "{{ _ascend_survey.query }}"
        packed: true
        token: "{{ _ascend_git_token if _ascend_survey.query.pypto_remote else omit }}"
        audit: true
      become: "{{ _ascend_survey.escalate | default(false) }}"
      register: _ascend_node
      when: _ascend_survey.query is defined
  rescue:
    - name: Go on without this node
      ansible.builtin.debug:
        msg: The node cannot be read. The report says why.
