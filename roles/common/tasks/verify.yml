---
- name: Compute a softmax through env_setup.sh
  npuops.ascend.softmax:
    run: "{{ _ascend_plan.run }}"
    query: "{{ _ascend_survey.query }}"
    mode: "{{ _ascend_plan.verify.mode }}"
    checks: "{{ _ascend_plan.verify.checks }}"
    timeout: "{{ _ascend_plan.verify.timeout }}"
    compute: "{{ _ascend_plan.verify.compute }}"
    reuse: "{{ _ascend_plan.verify.reuse }}"
    waived: "{{ _ascend_plan.verify.waived }}"
    trial: "{{ _ascend_plan.verify.trial | default(omit, true) }}"
  become: "{{ _ascend_plan.become }}"
  register: _ascend_softmax

- name: Show the verdict
  ansible.builtin.debug:
    msg: "{{ _ascend_softmax.verdict }}"

- name: Switch to the verified release
  npuops.ascend.activate:
    run: "{{ _ascend_plan.run }}"
    links: "{{ _ascend_plan.verify.links }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.verify.links | length > 0 and _ascend_softmax.report.verification.verified | length > 0
