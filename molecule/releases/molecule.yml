---
# A node that the last release installed is taken over and damaged; bare nodes get the lab's other CANN releases.
ansible:
  executor:
    args:
      ansible_playbook:
        - --inventory=${MOLECULE_PROJECT_DIRECTORY}/tests/lab/inventory
        - --extra-vars=ascend_hosts=spare_a2,spare_a3,mpi_source
scenario:
  test_sequence: [create, verify, destroy]
