---
- name: Write the modulefiles
  npuops.ascend.modulefiles:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.modulefiles }}"
    query: "{{ _ascend_survey.query }}"
  become: "{{ _ascend_plan.become }}"
