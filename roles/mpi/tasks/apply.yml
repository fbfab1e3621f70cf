---
- name: Provide MPICH
  npuops.ascend.mpich:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.mpi }}"
  become: "{{ _ascend_plan.become }}"
  notify: verify softmax
