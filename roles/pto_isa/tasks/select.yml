---
- name: Select PTO-ISA headers that suit PyPTO
  npuops.ascend.pto_isa_headers:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.pto_isa }}"
  become: "{{ _ascend_plan.become }}"
  register: _ascend_headers
  notify: verify softmax
