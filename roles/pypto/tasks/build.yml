---
# Not detached: that would put the token in a file on the node.
- name: Get the source
  npuops.ascend.pypto_checkout:
    run: "{{ _ascend_plan.run }}"
    path: "{{ _ascend_build.checkout }}"
    url: "{{ _ascend_build.remote.url | default(omit) }}"
    ref: "{{ _ascend_build.remote.ref | default(omit) }}"
    token: "{{ _ascend_git_token if _ascend_build.remote else omit }}"
    with_cann: "{{ _ascend_build.cann_prefix is string }}"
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
    stack_path: "{{ _ascend_plan.stack.path }}"
    release: "{{ _ascend_plan.stack.release }}"
    environment: "{{ _ascend_plan.stack.environment }}"
    checkout: "{{ _ascend_build.checkout }}"
    cann_prefix: "{{ _ascend_build.cann_prefix | default(omit, true) }}"
    archives: "{{ _ascend_build.archives }}"
    user: "{{ _ascend_plan.stack.user }}"
    damaged: "{{ _ascend_build.damaged }}"
    keep: "{{ _ascend_build.keep }}"
    pip_options: "{{ ascend_pip_options }}"
    in_use: "{{ _ascend_build.in_use }}"
  become: "{{ _ascend_plan.become }}"
  notify: verify softmax
