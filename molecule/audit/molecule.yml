---
# A converged node is broken in the ways that take root, repaired, and audited again.
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${MOLECULE_PROJECT_DIRECTORY}/tests/lab/inventory
        - --inventory=${MOLECULE_SCENARIO_DIRECTORY}/inventory
        - --extra-vars=ascend_hosts=spare_a2
