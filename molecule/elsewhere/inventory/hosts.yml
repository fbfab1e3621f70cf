---
spares:
  hosts:
    # Built by someone else.
    handmade:
      ascend_python_env: /home/alice/envs/train
      ascend_user: alice
    # No root and no systemd; Jupyter.
    notebook:
      ascend_jupyter_kernel: true
      ascend_login_hook: true
    # CANN without hardware, and the distribution's MPI.
    builder:
      ascend_chip: a2
      ascend_require_hardware: false
      ascend_mpi: distribution
    # PyPTO from a git address.
    spare_a2:
      ascend_pypto_source: "{{ lab_mirror }}/git/public/pypto.git"
      ascend_pypto_ref: r0.2.0
    # MindSpore beside torch, MPI from source, and a kernel for everyone.
    mpi_source:
      ascend_mindspore_version: "2.9.0"
      ascend_mpi: source
      ascend_jupyter_kernel: true
