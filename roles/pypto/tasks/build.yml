---
# Not detached: that would put the token in a file on the node.
- name: Get the source
  npuops.ascend.pypto_checkout:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.pypto }}"
    token: "{{ _ascend_git_token if _ascend_plan.steps.pypto.build.remote else omit }}"
  become: "{{ _ascend_plan.become }}"
  register: _ascend_checkout

- name: Stage what this revision also needs
  npuops.ascend.stage:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    artifacts: "{{ _ascend_checkout.archives }}"
  become: "{{ _ascend_plan.become }}"

- name: Build and install it
  npuops.ascend.pypto_build:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.pypto }}"
    pip_options: "{{ ascend_pip_options }}"
  become: "{{ _ascend_plan.become }}"
  notify: verify softmax
