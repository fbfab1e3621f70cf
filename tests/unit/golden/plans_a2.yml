7.0.0 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 7.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.10-glibc2.36-e569c584.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.1.0+cpu',
      'torch_npu: absent -> 2.1.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 7.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_7.0.0_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_7.0.0_linux.run (address inferred), torch-2.1.0+cpu-cp310-cp310-linux_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 7.0.0, python: 3.10.22, torch: 2.1.0+cpu, torch_npu: 2.1.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/7.0.0/builds/1/venv, path: /opt/ascend-stack, release: 7.0.0, user: ops}
7.0.RC1 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 7.0.RC1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.10-glibc2.36-d203578d.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.1.0+cpu',
      'torch_npu: absent -> 2.1.0rc1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent
        -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 7.0.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_7.0.RC1_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_7.0.RC1_linux.run (address inferred), torch-2.1.0+cpu-cp310-cp310-linux_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 7.0.RC1, python: 3.10.22, torch: 2.1.0+cpu, torch_npu: 2.1.0rc1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/7.0.RC1/builds/1/venv, path: /opt/ascend-stack, release: 7.0.RC1, user: ops}
8.0.0 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_24.1.0_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.0/Ascend-hdk-910b-npu-driver_24.1.0_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_24.1.0_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.5.0.3.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.0/Ascend-hdk-910b-npu-firmware_7.5.0.3.220.run', zip_name: Ascend-hdk-910b-npu_24.1.0_linux-x86-64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_8.0.0_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-toolkit_8.0.0_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.0.0_linux-x86_64.zip,
    zip_sha256: 75bf653e2cc79af226f854df332aff421ff667807b0445c3e3c8bccb2efcfa0e}
  - {inferred: true, name: Ascend-cann-kernels-910b_8.0.0_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-kernels-910b_8.0.0_linux-x86_64.run', zip_name: Ascend-cann-kernels-910b_8.0.0_linux-x86_64.zip,
    zip_sha256: 5cd750ea5201f94f7b413a850fd1cc5fa17d532dc8359356eb4427ee1a5a6723}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 24.1.0', 'firmware: absent -> 7.5.0.3.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-f7158d72.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.4.0+cpu', 'torch_npu: absent -> 2.4.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_24.1.0_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.5.0.3.220.run (address inferred), Ascend-cann-toolkit_8.0.0_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_8.0.0_linux-x86_64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.0.0, driver: 24.1.0, firmware: 7.5.0.3.220, python: 3.11.2, torch: 2.4.0+cpu, torch_npu: 2.4.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.0/builds/1/venv, path: /opt/ascend-stack, release: 8.0.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-kernels-910b_8.0.0_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.0.0_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_24.1.0_linux-x86-64.run, version: 24.1.0}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.5.0.3.220.run, version: 7.5.0.3.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: ea085d8cd90e, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/set_env.sh}
      - {content: 5c8056b4d294, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/env_setup.sh}
      - {content: 5bcff0432407, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.0.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        cpu_builds:
          torch:
          - {requirement: torch==2.4.0+cpu}
          - {index: 'https://download.pytorch.org/whl/cpu', requirement: torch==2.4.0+cpu}
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0+cpu, torch_npu==2.4.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0+cpu, torch_npu==2.4.0.post2, tornado]
        lock: default-x86_64-python3.11-glibc2.36-f7158d72.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.0.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.0.0, chip: a2, chip_count: 2, driver: 24.1.0, firmware: 7.5.0.3.220, pto_isa: cann, python: 3.11.2, torch: 2.4.0+cpu, torch_npu: 2.4.0.post2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 8.0.0, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.0.RC1 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 8.0.RC1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.10-glibc2.36-05655e9a.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.2.0+cpu',
      'torch_npu: absent -> 2.2.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.0.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_8.0.RC1_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_8.0.RC1_linux.run (address inferred), json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.0.RC1, python: 3.10.22, torch: 2.2.0+cpu, torch_npu: 2.2.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC1, user: ops}
8.0.RC2 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 8.0.RC2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.10-glibc2.36-40479cec.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.3.1+cpu',
      'torch_npu: absent -> 2.3.1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.0.RC2', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_8.0.RC2_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_8.0.RC2_linux.run (address inferred), json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.0.RC2, python: 3.10.22, torch: 2.3.1+cpu, torch_npu: 2.3.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC2, user: ops}
8.0.RC3 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_24.1.rc3_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.RC3/Ascend-hdk-910b-npu-driver_24.1.rc3_linux-x86-64.run',
    zip_name: Ascend-hdk-910b-npu_24.1.rc3_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.5.0.1.129.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.RC3/Ascend-hdk-910b-npu-firmware_7.5.0.1.129.run', zip_name: Ascend-hdk-910b-npu_24.1.rc3_linux-x86-64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_8.0.RC3_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-toolkit_8.0.RC3_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.0.RC3_linux-x86_64.zip,
    zip_sha256: ebd57a94125427f26b858f39614c52fa718d78b9b8b61e6332e9aa698ce29895}
  - {inferred: true, name: Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.run', zip_name: Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.zip,
    zip_sha256: a359e64f1a2143f37b01f8d15103e3d06c5e83a6ec311435155a39726bdaf36b}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 24.1.rc3', 'firmware: absent -> 7.5.0.1.129', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.0.RC3', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-effde111.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.4.0+cpu', 'torch_npu: absent -> 2.4.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.0.RC3', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_24.1.rc3_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.5.0.1.129.run (address inferred), Ascend-cann-toolkit_8.0.RC3_linux-x86_64.run (address inferred), Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.0.RC3, driver: 24.1.rc3, firmware: 7.5.0.1.129, python: 3.11.2, torch: 2.4.0+cpu, torch_npu: 2.4.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC3/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC3, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.0.RC3_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_24.1.rc3_linux-x86-64.run, version: 24.1.rc3}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.5.0.1.129.run, version: 7.5.0.1.129}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 083236c9e77b, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/set_env.sh}
      - {content: 4683fb77c2e6, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/env_setup.sh}
      - {content: 7405f3988100, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.0.RC3}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        cpu_builds:
          torch:
          - {requirement: torch==2.4.0+cpu}
          - {index: 'https://download.pytorch.org/whl/cpu', requirement: torch==2.4.0+cpu}
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0+cpu, torch_npu==2.4.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0+cpu, torch_npu==2.4.0, tornado]
        lock: default-x86_64-python3.11-glibc2.36-effde111.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.0.RC3 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.0.RC3, chip: a2, chip_count: 2, driver: 24.1.rc3, firmware: 7.5.0.1.129, pto_isa: cann, python: 3.11.2, torch: 2.4.0+cpu, torch_npu: 2.4.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC3/venv, in_use: true, path: /opt/ascend-stack, release: 8.0.RC3, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.0.rc1.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.0.RC1.1/Ascend-hdk-910b-npu-driver_25.0.rc1.1_linux-x86-64.run',
    zip_name: Ascend-hdk-910b-npu_25.0.rc1.1_linux-x86-64.zip, zip_sha256: 24360cf3d4823b6b1900a86eb61efdcee31f99e651d4b25162b641db1a1804d2}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.7.0.1.231.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.0.RC1.1/Ascend-hdk-910b-npu-firmware_7.7.0.1.231.run', zip_name: Ascend-hdk-910b-npu_25.0.rc1.1_linux-x86-64.zip,
    zip_sha256: 24360cf3d4823b6b1900a86eb61efdcee31f99e651d4b25162b641db1a1804d2}
  - {name: Ascend-cann-toolkit_8.1.RC1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-toolkit_8.1.RC1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.1.RC1_linux-x86_64.zip,
    zip_sha256: 019869bb0b63def11802cb12e95f45e2aa6a806dddd6353a80a09d1a6e8e46b4}
  - {name: Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.run', zip_name: Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.zip,
    zip_sha256: ffd967426bf1688ea9dd44f4c6aefc883e340763b7b9a94ce603ce65f333a92e}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.0.rc1.1', 'firmware: absent -> 7.7.0.1.231', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.1.RC1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-15f4558b.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.5.1+cpu', 'torch_npu: absent -> 2.5.1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.1.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.0.rc1.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.7.0.1.231.run (address inferred), Ascend-cann-toolkit_8.1.RC1_linux-x86_64.run, Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.1.RC1, driver: 25.0.rc1.1, firmware: 7.7.0.1.231, python: 3.11.2, torch: 2.5.1+cpu, torch_npu: 2.5.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.1.RC1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.0.rc1.1_linux-x86-64.run, version: 25.0.rc1.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.7.0.1.231.run, version: 7.7.0.1.231}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: b5ed52394354, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/set_env.sh}
      - {content: 1b7da5228498, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/env_setup.sh}
      - {content: 05862265617e, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.1.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        cpu_builds:
          torch:
          - {requirement: torch==2.5.1+cpu}
          - {index: 'https://download.pytorch.org/whl/cpu', requirement: torch==2.5.1+cpu}
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.5.1+cpu, torch_npu==2.5.1, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.5.1+cpu, torch_npu==2.5.1, tornado]
        lock: default-x86_64-python3.11-glibc2.36-15f4558b.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.1.RC1, chip: a2, chip_count: 2, driver: 25.0.rc1.1, firmware: 7.7.0.1.231, pto_isa: cann, python: 3.11.2, torch: 2.5.1+cpu, torch_npu: 2.5.1}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.1.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.1.RC1.alpha001', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.1.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.1.RC1.alpha001_linux-x86_64.run, Ascend-cann-kernels-910b_8.1.RC1.alpha001_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.1.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1.alpha001, user: ops}
8.1.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.1.RC1.alpha002', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.1.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.1.RC1.alpha002_linux-x86_64.run, Ascend-cann-kernels-910b_8.1.RC1.alpha002_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.1.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1.alpha002, user: ops}
8.2.RC1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.2.0_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.2.0/Ascend-hdk-910b-npu-driver_25.2.0_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.2.0_linux-x86-64.zip,
    zip_sha256: 56f3fd37f7cc9a5ddb2a0205f0cd6a3145253d98186e50096408190ca16568fc}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.7.0.6.236.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.2.0/Ascend-hdk-910b-npu-firmware_7.7.0.6.236.run', zip_name: Ascend-hdk-910b-npu_25.2.0_linux-x86-64.zip,
    zip_sha256: 56f3fd37f7cc9a5ddb2a0205f0cd6a3145253d98186e50096408190ca16568fc}
  - {name: Ascend-cann-toolkit_8.2.RC1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-toolkit_8.2.RC1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.2.RC1_linux-x86_64.zip,
    zip_sha256: 8c9e7b8cc052e0ed21694949dc361d04621ca14eaaff1da4103ecac50dee4f74}
  - {name: Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.run', zip_name: Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.zip,
    zip_sha256: 4365daf06ca94fc595b31a194489327fede37e6acfd7415027b9ba63ff630396}
  - {name: torch-2.6.0+cpu-cp311-cp311-linux_x86_64.whl, sha256: 5b6ae523bfb67088a17ca7734d131548a2e60346c622621e4248ed09dd0790cc, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch-2.6.0%2Bcpu-cp311-cp311-linux_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.2.0', 'firmware: absent -> 7.7.0.6.236', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.2.RC1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-6bb6477e.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.6.0+cpu', 'torch_npu: absent -> 2.6.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.2.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.2.0_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.7.0.6.236.run (address inferred), Ascend-cann-toolkit_8.2.RC1_linux-x86_64.run, Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.run,
      torch-2.6.0+cpu-cp311-cp311-linux_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.2.RC1, driver: 25.2.0, firmware: 7.7.0.6.236, python: 3.11.2, torch: 2.6.0+cpu, torch_npu: 2.6.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.2.RC1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.2.0_linux-x86-64.run, version: 25.2.0}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.7.0.6.236.run, version: 7.7.0.6.236}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: b912a0b86c88, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/set_env.sh}
      - {content: 909656c1d359, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/env_setup.sh}
      - {content: 7dfb02a5f149, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.2.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.6.0+cpu, torch_npu==2.6.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.6.0+cpu, torch_npu==2.6.0, tornado]
        lock: default-x86_64-python3.11-glibc2.36-6bb6477e.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.6.0+cpu-cp311-cp311-linux_x86_64.whl]
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.2.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.2.RC1, chip: a2, chip_count: 2, driver: 25.2.0, firmware: 7.7.0.6.236, pto_isa: cann, python: 3.11.2, torch: 2.6.0+cpu, torch_npu: 2.6.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.2.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.2.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha001', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha001_linux-x86_64.run, Ascend-cann-kernels-910b_8.2.RC1.alpha001_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha001, user: ops}
8.2.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha002', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha002_linux-x86_64.run, Ascend-cann-kernels-910b_8.2.RC1.alpha002_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha002, user: ops}
8.2.RC1.alpha003 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha003', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha003']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha003_linux-x86_64.run, Ascend-cann-kernels-910b_8.2.RC1.alpha003_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha003, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha003/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha003, user: ops}
8.2.RC2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved',
      'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health:
        absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent ->
        ours', 'active stack: absent -> 8.2.RC2']
    fetches: [Ascend-cann-toolkit_8.2.RC2_linux-x86_64.run, Ascend-cann-kernels-910b_8.2.RC2_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC2, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC2, user: ops}
8.3.RC1 bare:
  artifacts:
  - {name: Ascend-hdk-910b-npu-driver_25.3.rc1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.3.RC1/Ascend-hdk-910b-npu-driver_25.3.rc1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.3.rc1_linux-x86-64.zip,
    zip_sha256: 6428514cc4d900557a7e468687aa9740d4fc3bf52681e840743e2c526cceea3d}
  - {name: Ascend-hdk-910b-npu-firmware_7.8.0.2.212.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.3.RC1/Ascend-hdk-910b-npu-firmware_7.8.0.2.212.run', zip_name: Ascend-hdk-910b-npu_25.3.rc1_linux-x86-64.zip,
    zip_sha256: 6428514cc4d900557a7e468687aa9740d4fc3bf52681e840743e2c526cceea3d}
  - {name: Ascend-cann-toolkit_8.3.RC1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-toolkit_8.3.RC1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.3.RC1_linux-x86_64.zip,
    zip_sha256: 1a0d80a1cc2636be037a217e5b4cc32af880c69da0a03c33328abe58cb009ccb}
  - {name: Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.run', zip_name: Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.zip,
    zip_sha256: bd0d423fdd605852e91b3bb5139a6fadd8ac092c8f003daeae23e6ad756459cb}
  - {name: torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: cb06175284673a581dd91fb1965662ae4ecaba6e5c357aa0ea7bb8b84b6b7eeb, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch-2.8.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.3.rc1', 'firmware: absent -> 7.8.0.2.212', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.3.RC1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-0539c010.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0+cpu', 'torch_npu: absent -> 2.8.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.3.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.3.rc1_linux-x86-64.run, Ascend-hdk-910b-npu-firmware_7.8.0.2.212.run, Ascend-cann-toolkit_8.3.RC1_linux-x86_64.run, Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.run, torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.3.RC1, driver: 25.3.rc1, firmware: 7.8.0.2.212, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.3.RC1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.3.rc1_linux-x86-64.run, version: 25.3.rc1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.2.212.run, version: 7.8.0.2.212}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 4d95c678ad15, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/set_env.sh}
      - {content: 82b530e79470, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/env_setup.sh}
      - {content: 44cdf7ca935a, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.3.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0, tornado]
        lock: default-x86_64-python3.11-glibc2.36-0539c010.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.3.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.3.RC1, chip: a2, chip_count: 2, driver: 25.3.rc1, firmware: 7.8.0.2.212, pto_isa: cann, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.3.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.3.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha001', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha001_linux-x86_64.run, Ascend-cann-kernels-910b_8.3.RC1.alpha001_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha001, user: ops}
8.3.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha002', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha002_linux-x86_64.run, Ascend-cann-kernels-910b_8.3.RC1.alpha002_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha002, user: ops}
8.3.RC1.alpha003 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha003', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha003']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha003_linux-x86_64.run, Ascend-cann-kernels-910b_8.3.RC1.alpha003_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha003, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha003/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha003, user: ops}
8.3.RC2 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-6181a1e9.txt, which is yet to be resolved',
      'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.7.1+cpu', 'torch_npu: absent -> 2.7.1',
      'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC2', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-cann-toolkit_8.3.RC2_linux-x86_64.run, Ascend-cann-kernels-910b_8.3.RC2_linux-x86_64.run, torch-2.7.1+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC2, python: 3.11.2, torch: 2.7.1+cpu, torch_npu: 2.7.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC2, user: ops}
8.5.0 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.5.0_linux-x86-64.zip,
    zip_sha256: 5b95f52ff65772da7b5334f014329571f0bf7582a06ac995cb5d8c6bc54111a1}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run', zip_name: Ascend-hdk-910b-npu_25.5.0_linux-x86-64.zip,
    zip_sha256: 5b95f52ff65772da7b5334f014329571f0bf7582a06ac995cb5d8c6bc54111a1}
  - {name: Ascend-cann-toolkit_8.5.0_linux-x86_64.run, sha256: 2cd6412133f1388761051f94f7f59ce428ba2836335ac37dbfd1b96dc6eca5b9, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-x86_64.run',
    zip_name: Ascend-cann-toolkit_8.5.0_linux-x86_64.zip, zip_sha256: 5637d98ef0974dd7fe848e8e341d62ff36c89cf47e929114f6a628f32072251a}
  - {name: Ascend-cann-910b-ops_8.5.0_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910b-ops_8.5.0_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_8.5.0_linux-x86_64.zip,
    zip_sha256: 4b15c8dc837f590f62c95a865c991a9ad81378a032bd47eaefb63585db6dc2b8}
  - {name: torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: cb06175284673a581dd91fb1965662ae4ecaba6e5c357aa0ea7bb8b84b6b7eeb, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch-2.8.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.0', 'firmware: absent -> 7.8.0.5.216', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-34cf6f9b.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0+cpu', 'torch_npu: absent -> 2.8.0.post2', 'pypto: absent -> 0.1.2', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run (address inferred), Ascend-cann-toolkit_8.5.0_linux-x86_64.run, Ascend-cann-910b-ops_8.5.0_linux-x86_64.run, torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.0, driver: 25.5.0, firmware: 7.8.0.5.216, pypto: 0.1.2, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_8.5.0_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.5.0_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run, version: 25.5.0}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run, version: 7.8.0.5.216}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: a4b499154e44, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/set_env.sh}
      - {content: 9ddf9a299cfc, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/env_setup.sh}
      - {content: 11e5ae2141bb, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post2, tornado]
        lock: default-x86_64-python3.11-glibc2.36-34cf6f9b.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 8.5.0, chip: a2, chip_count: 2, driver: 25.5.0, firmware: 7.8.0.5.216, pto_isa: cann, pypto: 0.1.2, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.5.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.0-beta.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0-beta.1']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_8.5.0-beta.1_linux-x86_64.run, Ascend-cann-910b-ops_8.5.0-beta.1_linux-x86_64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0-beta.1, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0-beta.1, environment: /opt/ascend-stack/releases/8.5.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0-beta.1, user: ops}
8.5.0.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.5.0.alpha001', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 8.5.0.alpha001']
    fetches: [Ascend-cann-toolkit_8.5.0.alpha001_linux-x86_64.run, Ascend-cann-kernels-910b_8.5.0.alpha001_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.5.0.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0.alpha001, user: ops}
8.5.0.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.5.0.alpha002', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 8.5.0.alpha002']
    fetches: [Ascend-cann-toolkit_8.5.0.alpha002_linux-x86_64.run, Ascend-cann-kernels-910b_8.5.0.alpha002_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.5.0.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0.alpha002, user: ops}
8.5.1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.5.0_linux-x86-64.zip,
    zip_sha256: 5b95f52ff65772da7b5334f014329571f0bf7582a06ac995cb5d8c6bc54111a1}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run', zip_name: Ascend-hdk-910b-npu_25.5.0_linux-x86-64.zip,
    zip_sha256: 5b95f52ff65772da7b5334f014329571f0bf7582a06ac995cb5d8c6bc54111a1}
  - {name: Ascend-cann-toolkit_8.5.1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-toolkit_8.5.1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.5.1_linux-x86_64.zip}
  - {name: Ascend-cann-910b-ops_8.5.1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-910b-ops_8.5.1_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_8.5.1_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.0', 'firmware: absent -> 7.8.0.5.216', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-9eb60f79.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.5.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run (address inferred), Ascend-cann-toolkit_8.5.1_linux-x86_64.run, Ascend-cann-910b-ops_8.5.1_linux-x86_64.run, torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.1, driver: 25.5.0, firmware: 7.8.0.5.216, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.1, environment: /opt/ascend-stack/releases/8.5.1/builds/1/venv, path: /opt/ascend-stack, release: 8.5.1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_8.5.1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.5.1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run, version: 25.5.0}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run, version: 7.8.0.5.216}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 4f575050ea5c, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/set_env.sh}
      - {content: f3dd355e1d9e, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/env_setup.sh}
      - {content: 60a3a2ca8362, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0, tornado]
        lock: default-x86_64-python3.11-glibc2.36-9eb60f79.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.5.1, chip: a2, chip_count: 2, driver: 25.5.0, firmware: 7.8.0.5.216, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.1, environment: /opt/ascend-stack/releases/8.5.1/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.5.2 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-x86-64.zip}
  - {name: Ascend-cann-toolkit_8.5.2_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-toolkit_8.5.2_linux-x86_64.run', zip_name: Ascend-cann-toolkit_8.5.2_linux-x86_64.zip}
  - {name: Ascend-cann-910b-ops_8.5.2_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-910b-ops_8.5.2_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_8.5.2_linux-x86_64.zip}
  - {name: torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: cb06175284673a581dd91fb1965662ae4ecaba6e5c357aa0ea7bb8b84b6b7eeb, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch-2.8.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-c6066c08.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0+cpu', 'torch_npu: absent -> 2.8.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.5.2', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_8.5.2_linux-x86_64.run, Ascend-cann-910b-ops_8.5.2_linux-x86_64.run, torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.2, environment: /opt/ascend-stack/releases/8.5.2/builds/1/venv, path: /opt/ascend-stack, release: 8.5.2, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_8.5.2_linux-x86_64.run, toolkit: Ascend-cann-toolkit_8.5.2_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run, version: 25.5.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 6ae2ce054ef7, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/set_env.sh}
      - {content: 70c3f9838cfb, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/env_setup.sh}
      - {content: e5dce055d3ca, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.2}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post2, tornado]
        lock: default-x86_64-python3.11-glibc2.36-c6066c08.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.2 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.5.2, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.2, environment: /opt/ascend-stack/releases/8.5.2/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.2, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-x86-64.zip}
  - {name: Ascend-cann-toolkit_9.0.0_linux-x86_64.run, sha256: 56f0ea2cc3c193921bcd35b814ef635b668d1bce349fdb6a04cb0ec4b6f1bc06, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-x86_64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-x86_64.zip, zip_sha256: 899d3c9b025de694fd0b5337735fa7a0e435fdd49ae811aadb86edf1a12ad059}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-x86_64.zip,
    zip_sha256: dc21a7823a940e2ab04e624a808d28f43b7a62d3626e8443af38af0f58ddd5fb}
  - {name: torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: cb06175284673a581dd91fb1965662ae4ecaba6e5c357aa0ea7bb8b84b6b7eeb, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch-2.8.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-4eb335fe.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0+cpu', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-x86_64.run, Ascend-cann-910b-ops_9.0.0_linux-x86_64.run, torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.0.0_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run, version: 25.5.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: c227a5fb76ca, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: 059597bcae35, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: c8e3445d7ee4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.0.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0+cpu, torch_npu==2.8.0.post4, tornado]
        lock: default-x86_64-python3.11-glibc2.36-4eb335fe.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0+cpu, torch_npu: 2.8.0.post4}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0-beta.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0-beta.1']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0-beta.1_linux-x86_64.run, Ascend-cann-910b-ops_9.0.0-beta.1_linux-x86_64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.0.0-beta.1, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0-beta.1, environment: /opt/ascend-stack/releases/9.0.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0-beta.1, user: ops}
9.0.0-beta.2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0-beta.2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0-beta.2']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0-beta.2_linux-x86_64.run, Ascend-cann-910b-ops_9.0.0-beta.2_linux-x86_64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.0.0-beta.2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0-beta.2, environment: /opt/ascend-stack/releases/9.0.0-beta.2/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0-beta.2, user: ops}
9.0.1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run',
    zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip, zip_sha256: cea2efc3cffb6717b04106745cc45f65f56438e84a57bd22fc67feafa4b0f9f6}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run', zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip,
    zip_sha256: cea2efc3cffb6717b04106745cc45f65f56438e84a57bd22fc67feafa4b0f9f6}
  - {name: Ascend-cann-toolkit_9.0.1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-toolkit_9.0.1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_9.0.1_linux-x86_64.zip}
  - {name: Ascend-cann-910b-ops_9.0.1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-910b-ops_9.0.1_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.0.1_linux-x86_64.zip}
  - {name: torch-2.10.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: b7cb1ec66cefb90fd7b676eac72cfda3b8d4e4d0cacd7a531963bc2e0a9710ab, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch900/torch-2.10.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.0.rc1', 'firmware: absent -> 9.0.0.0.205', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-75ae14f5.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.10.0+cpu', 'torch_npu: absent -> 2.10.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 9.0.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run (address inferred), Ascend-cann-toolkit_9.0.1_linux-x86_64.run, Ascend-cann-910b-ops_9.0.1_linux-x86_64.run, torch-2.10.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.1, driver: 26.0.rc1, firmware: 9.0.0.0.205, python: 3.11.2, torch: 2.10.0+cpu, torch_npu: 2.10.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.1, environment: /opt/ascend-stack/releases/9.0.1/builds/1/venv, path: /opt/ascend-stack, release: 9.0.1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.0.1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.0.1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run, version: 26.0.rc1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run, version: 9.0.0.0.205}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 04c49f205330, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/set_env.sh}
      - {content: 1fd38d5c1a43, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/env_setup.sh}
      - {content: f252e2ac2d94, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.0.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.10.0+cpu, torch_npu==2.10.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.10.0+cpu, torch_npu==2.10.0.post2, tornado]
        lock: default-x86_64-python3.11-glibc2.36-75ae14f5.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.10.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.0.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 9.0.1, chip: a2, chip_count: 2, driver: 26.0.rc1, firmware: 9.0.0.0.205, pto_isa: cann, python: 3.11.2, torch: 2.10.0+cpu, torch_npu: 2.10.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.1, environment: /opt/ascend-stack/releases/9.0.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run',
    zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip, zip_sha256: cea2efc3cffb6717b04106745cc45f65f56438e84a57bd22fc67feafa4b0f9f6}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run', zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip,
    zip_sha256: cea2efc3cffb6717b04106745cc45f65f56438e84a57bd22fc67feafa4b0f9f6}
  - {name: Ascend-cann-toolkit_9.1.0_linux-x86_64.run, sha256: 69e52e49a5ac1dde756a0d72077e36df7382b37cd3e1d78005d9cdbf699aeafc, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-toolkit_9.1.0_linux-x86_64.run',
    zip_name: Ascend-cann-toolkit_9.1.0_linux-x86_64.zip}
  - {inferred: true, name: Ascend-cann-910b-ops_9.1.0_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-910b-ops_9.1.0_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.1.0_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.0.rc1', 'firmware: absent -> 9.0.0.0.205', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.1.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-804a8ada.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0.post6', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz', 'ascend-health: absent ->
        ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.1.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run (address inferred), Ascend-cann-toolkit_9.1.0_linux-x86_64.run, Ascend-cann-910b-ops_9.1.0_linux-x86_64.run (address
        inferred), torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.1.0, driver: 26.0.rc1, firmware: 9.0.0.0.205, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post6}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0, environment: /opt/ascend-stack/releases/9.1.0/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.1.0_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.1.0_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-x86-64.run, version: 26.0.rc1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.0.205.run, version: 9.0.0.0.205}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 81025821d13f, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/set_env.sh}
      - {content: fcf22cdb0a6c, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/env_setup.sh}
      - {content: 47bb3dc0b538, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.1.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post6, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post6,
            tornado]
        lock: default-x86_64-python3.11-glibc2.36-804a8ada.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/3186c381bd49e1164092e67ff1b3564302754e76.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.1.0, chip: a2, chip_count: 2, driver: 26.0.rc1, firmware: 9.0.0.0.205, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post6}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0, environment: /opt/ascend-stack/releases/9.1.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.1.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.1.0-beta.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.1.0-beta.1']
    fetches: [Ascend-cann-toolkit_9.1.0-beta.1_linux-x86_64.run, Ascend-cann-910b-ops_9.1.0-beta.1_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.1.0-beta.1, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0-beta.1, environment: /opt/ascend-stack/releases/9.1.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0-beta.1, user: ops}
9.1.0-beta.3 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.1.0-beta.3', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.1.0-beta.3']
    fetches: [Ascend-cann-toolkit_9.1.0-beta.3_linux-x86_64.run, Ascend-cann-910b-ops_9.1.0-beta.3_linux-x86_64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.1.0-beta.3, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0-beta.3, environment: /opt/ascend-stack/releases/9.1.0-beta.3/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0-beta.3, user: ops}
9.1.1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.1.1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.1/Ascend-cann-toolkit_9.1.1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_9.1.1_linux-x86_64.zip}
  - {inferred: true, name: Ascend-cann-910b-ops_9.1.1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.1/Ascend-cann-910b-ops_9.1.1_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.1.1_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.1.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-804a8ada.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0.post6', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.1.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.1.1_linux-x86_64.run (address inferred), Ascend-cann-910b-ops_9.1.1_linux-x86_64.run
        (address inferred), torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.1.1, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post6}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.1, environment: /opt/ascend-stack/releases/9.1.1/builds/1/venv, path: /opt/ascend-stack, release: 9.1.1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.1.1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.1.1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, version: 26.1.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: a783e9d78ecc, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/set_env.sh}
      - {content: d262aa433d31, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/env_setup.sh}
      - {content: 269701e17c58, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.1.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post6, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post6,
            tornado]
        lock: default-x86_64-python3.11-glibc2.36-804a8ada.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.1.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.1.1, chip: a2, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post6}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.1, environment: /opt/ascend-stack/releases/9.1.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.1.1, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {name: Ascend-cann-toolkit_9.2.0_linux-x86_64.run, sha256: 392abfe9d605b40ad1a4855e66f01eae5be6c3a898e27af086b737634371e775, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-toolkit_9.2.0_linux-x86_64.run',
    zip_name: Ascend-cann-toolkit_9.2.0_linux-x86_64.zip}
  - {inferred: true, name: Ascend-cann-910b-ops_9.2.0_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-910b-ops_9.2.0_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.2.0_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-03edd833.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.0_linux-x86_64.run, Ascend-cann-910b-ops_9.2.0_linux-x86_64.run (address
        inferred), torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.0, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0, environment: /opt/ascend-stack/releases/9.2.0/builds/1/venv, path: /opt/ascend-stack, release: 9.2.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.2.0_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.2.0_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, version: 26.1.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 4b0e22ca1fd5, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/set_env.sh}
      - {content: df054c53498d, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/env_setup.sh}
      - {content: b02e529b62a5, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9,
            tornado]
        lock: default-x86_64-python3.11-glibc2.36-03edd833.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.0, chip: a2, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0, environment: /opt/ascend-stack/releases/9.2.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0-beta.2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.2.0-beta.2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.2.0-beta.2']
    fetches: [Ascend-cann-toolkit_9.2.0-beta.2_linux-x86_64.run, Ascend-cann-910b-ops_9.2.0-beta.2_linux-x86_64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.2.0-beta.2, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0-beta.2, environment: /opt/ascend-stack/releases/9.2.0-beta.2/builds/1/venv, path: /opt/ascend-stack, release: 9.2.0-beta.2, user: ops}
9.2.1 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.2.1_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.1/Ascend-cann-toolkit_9.2.1_linux-x86_64.run', zip_name: Ascend-cann-toolkit_9.2.1_linux-x86_64.zip}
  - {inferred: true, name: Ascend-cann-910b-ops_9.2.1_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.1/Ascend-cann-910b-ops_9.2.1_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.2.1_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.1', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-03edd833.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.1_linux-x86_64.run (address inferred), Ascend-cann-910b-ops_9.2.1_linux-x86_64.run
        (address inferred), torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.1, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.1, environment: /opt/ascend-stack/releases/9.2.1/builds/1/venv, path: /opt/ascend-stack, release: 9.2.1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.2.1_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.2.1_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, version: 26.1.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 6bc89522adb0, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/set_env.sh}
      - {content: 47d7f2280746, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/env_setup.sh}
      - {content: 6584b432b8ef, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9,
            tornado]
        lock: default-x86_64-python3.11-glibc2.36-03edd833.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.1, chip: a2, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.1, environment: /opt/ascend-stack/releases/9.2.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.1, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.2 bare:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run', zip_name: Ascend-hdk-910b-npu_26.1.1_linux-x86-64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.2.2_linux-x86_64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.2/Ascend-cann-toolkit_9.2.2_linux-x86_64.run', zip_name: Ascend-cann-toolkit_9.2.2_linux-x86_64.zip}
  - {inferred: true, name: Ascend-cann-910b-ops_9.2.2_linux-x86_64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.2/Ascend-cann-910b-ops_9.2.2_linux-x86_64.run', zip_name: Ascend-cann-910b-ops_9.2.2_linux-x86_64.zip}
  - {name: torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, sha256: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7, size_mb: 200, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730/torch-2.9.0%2Bcpu-cp311-cp311-manylinux_2_28_x86_64.whl'}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.2', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-03edd833.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator
        ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0+cpu', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.2', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run (address inferred), Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.2_linux-x86_64.run (address inferred), Ascend-cann-910b-ops_9.2.2_linux-x86_64.run
        (address inferred), torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.2, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.2, environment: /opt/ascend-stack/releases/9.2.2/builds/1/venv, path: /opt/ascend-stack, release: 9.2.2, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.2.2_linux-x86_64.run, toolkit: Ascend-cann-toolkit_9.2.2_linux-x86_64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_26.1.1_linux-x86-64.run, version: 26.1.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 5863a4b0ce61, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/set_env.sh}
      - {content: a12adbdb2468, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/env_setup.sh}
      - {content: efa47059120e, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.2}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0+cpu, torch_npu==2.9.0.post9,
            tornado]
        lock: default-x86_64-python3.11-glibc2.36-03edd833.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
        wheels: [torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl]
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.2 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.2, chip: a2, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0+cpu, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.2, environment: /opt/ascend-stack/releases/9.2.2/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.2, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
