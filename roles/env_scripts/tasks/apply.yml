---
- name: Write the release's files
  become: "{{ _ascend_plan.become }}"
  block:
    - name: Open the stack to its users
      npuops.ascend.reopen:
        run: "{{ _ascend_plan.run }}"
        query: "{{ _ascend_survey.query }}"
      when: _ascend_plan.steps.env_scripts.reopen
      notify: verify softmax

    - name: Write the scripts
      npuops.ascend.place_files:
        run: "{{ _ascend_plan.run }}"
        files: "{{ _ascend_plan.steps.env_scripts.files }}"
      when: _ascend_plan.steps.env_scripts.files | length > 0
      notify: verify softmax

    - name: Make this release the active one
      npuops.ascend.activate:
        run: "{{ _ascend_plan.run }}"
        links: "{{ _ascend_plan.steps.env_scripts.links }}"
      when: _ascend_plan.steps.env_scripts.links | length > 0
      notify: verify softmax

- name: Set the login hook and the Jupyter kernel
  ansible.builtin.include_role:
    name: npuops.ascend.common
    tasks_from: own_files
  vars:
    _ascend_files: "{{ _ascend_plan.steps.env_scripts.user_files }}"
  when: _ascend_plan.steps.env_scripts.user_files | length > 0
