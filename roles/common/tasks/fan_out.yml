---
- name: Send each file to its first two nodes
  npuops.ascend.stage:
    stack_path: "{{ _ascend_plan.stack.path }}"
    artifacts: "{{ _ascend_plan.artifacts }}"
    run: "{{ _ascend_plan.run }}"
    cached: "{{ _ascend_node.cached }}"
    seeds: true
  become: "{{ _ascend_plan.become }}"
  register: _ascend_seeded

- name: Have the nodes serve one another
  become: "{{ _ascend_plan.become }}"
  block:
    - name: Offer the files
      npuops.ascend.fan_out:
        verb: offer
        swarm: "{{ _ascend_seeded.swarm }}"
        stack_path: "{{ _ascend_plan.stack.path }}"

    - name: Begin to fetch the missing files
      npuops.ascend.fan_out:
        verb: gather
        swarm: "{{ _ascend_seeded.swarm }}"
        stack_path: "{{ _ascend_plan.stack.path }}"
        run: "{{ _ascend_plan.run }}"

    - name: Wait for the files
      npuops.ascend.fan_out:
        verb: await
        swarm: "{{ _ascend_seeded.swarm }}"
        stack_path: "{{ _ascend_plan.stack.path }}"
  always:
    - name: Stop offering the files
      npuops.ascend.fan_out:
        verb: close
        swarm: "{{ _ascend_seeded.swarm }}"
        stack_path: "{{ _ascend_plan.stack.path }}"
        run: "{{ _ascend_plan.run }}"
