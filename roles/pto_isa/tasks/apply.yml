---
- name: Use the headers that the node has
  ansible.builtin.import_tasks: select.yml

- name: Fall back on the source archive
  when: _ascend_headers.needs_sources
  block:
    - name: Stage the PTO-ISA source
      npuops.ascend.stage:
        stack_path: "{{ _ascend_plan.stack.path }}"
        artifacts: "{{ _ascend_plan.steps.pto_isa.sources }}"
        run: "{{ _ascend_plan.run }}"
      become: "{{ _ascend_plan.become }}"

    - name: Use the source's headers
      ansible.builtin.import_tasks: select.yml
