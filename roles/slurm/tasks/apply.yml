---
- name: Tell Slurm of the chips
  npuops.ascend.slurm_files:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.slurm }}"
    query: "{{ _ascend_survey.query }}"
  become: "{{ _ascend_plan.become }}"
