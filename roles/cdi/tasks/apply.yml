---
- name: Write the CDI specification
  npuops.ascend.cdi_spec:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.cdi }}"
    query: "{{ _ascend_survey.query }}"
  become: "{{ _ascend_plan.become }}"
