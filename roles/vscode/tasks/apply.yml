---
- name: Install the extension
  npuops.ascend.vscode_extension:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.vscode }}"
  become: "{{ _ascend_plan.become }}"
