---
- name: Lock and build the default environment
  npuops.ascend.environments:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    steps: ["{{ _ascend_environment }}"]
    query: "{{ _ascend_survey.query }}"
    pip_options: "{{ ascend_pip_options }}"
  become: "{{ _ascend_plan.become }}"

# Writing a lock, or removing an old build, calls for no check.
- name: Note that the environment is to be checked, or switched to
  ansible.builtin.debug:
    msg: A verification is due.
  changed_when: true
  when: _ascend_plan.verify.due or (_ascend_plan.verify.trial is mapping and _ascend_plan.verify.waived)
  notify: verify softmax
