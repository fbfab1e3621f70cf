PyPTO from source:
  become: true
  become_root: true
  findings: [error reboot-pending]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3da605a.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'pypto: absent -> built from /opt/ascend-stack/sources/pypto (not built yet)', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz,
        pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz', 'MPICH: absent -> the distribution''s', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health:
        absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent ->
        ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred), pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz (address inferred)]
    status: blocked
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, mpi: the distribution's, pypto: built from /opt/ascend-stack/sources/pypto (not built yet), python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
a CPU node:
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-66dbb582.txt, which is yet to be resolved', 'Python packages: absent -> numpy protobuf>=7.34.1 sympy', 'torch: absent -> 2.13.0', 'mindspore: absent
        -> 2.10.0', 'pypto: absent -> 0.2.0', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent ->
        ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> cpu', 'softmax:
        unverified -> checked on the CPU']
    status: not_started
    targets: {mindspore: 2.10.0, pypto: 0.2.0, python: 3.11.2, torch: 2.13.0}
    verification:
      mode: none
      unverified: [pypto, mindspore]
    versions: {chip_count: 0}
  rollout:
    fit: true
    idle: true
    journey: (None, 'x86_64', None, None, 'cpu', None)
    kind: 38cedaede77a8f771546b2586776e389957583cc6c15619def127e3db966f09d
    waits: true
    work: [env_scripts, frameworks, frameworks mindspore==2.10.0, frameworks numpy, frameworks protobuf>=7.34.1, frameworks pypto==0.2.0, frameworks sympy, frameworks torch==2.13.0, mindspore from None to 2.10.0, pypto from None to 0.2.0, python
        from None to 3.11.2, torch from None to 2.13.0]
  stack: {environment: /opt/ascend-stack/releases/cpu/builds/1/venv, path: /opt/ascend-stack, release: cpu, user: ops}
  steps:
    frameworks:
      environment:
        cpu_builds:
          torch:
          - {requirement: torch==2.13.0+cpu}
          - {index: 'https://download.pytorch.org/whl/cpu', requirement: torch==2.13.0+cpu}
          - {requirement: torch===2.13.0}
        inputs:
          frameworks: [mindspore==2.10.0, numpy, protobuf>=7.34.1, pypto==0.2.0, sympy, torch==2.13.0]
          requirements: [mindspore==2.10.0, numpy, protobuf>=7.34.1, pypto==0.2.0, sympy, torch==2.13.0]
        lock: default-x86_64-python3.11-glibc2.36-66dbb582.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
  verify:
    checks: [pypto, mindspore]
    compute: true
    due: true
    mode: cpu
    reuse: true
    timeout: 900
a sick chip:
  become: true
  become_root: true
  findings: [warning chip-unhealthy, warning stack-withheld, warning left-drained]
  package_manager: apt
  report:
    changes: ['softmax: unverified -> checked on the NPU']
    status: not_started
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      unfit: ['The node cannot be verified with chip 0 (Critical, fault code 80E01801).']
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  rollout: {idle: true, journey: '(''a2'', ''aarch64'', ''9.0.0'', ''25.5.1'', ''9.0.0'', ''25.5.1'')', kind: 0a2369765fcc4acb8b797142f7b661b3456952c01b28833aa15ceb30b317aaeb, waits: true, was_drained: true}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    timeout: 120
a user's environment:
  artifacts:
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['torch_npu: absent -> 2.7.1.post4', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'pypto: absent -> 0.2.0', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: not_started
    targets: {pypto: 0.2.0, torch_npu: 2.7.1.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2, torch: 2.7.1}
  risk:
    in_place:
      frameworks: [torch_npu]
      pypto: [pypto]
  rollout:
    environment: /home/ops/env
    fit: true
    idle: true
    journey: ('a2', 'aarch64', '9.0.0', '25.5.1', '9.0.0', '25.5.1')
    kind: ae10f8a65cd7f49cb3840c14c4deba6b6e93eb72e167f28d7660027d7bcc3397
    waits: true
    work: [env_scripts, frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks numpy, frameworks pathlib2, frameworks protobuf, frameworks
        psutil, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.7.1, frameworks torch_npu==2.7.1.post4, frameworks tornado, pto_isa, 'pto_isa {''name'': ''pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'',
        ''url'': ''https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'', ''sha256'': None, ''inferred'': True, ''size_mb'': 20, ''setting'': None, ''zip_name'': None, ''zip_sha256'': None, ''members'':
        None, ''login'': None}', pypto, pypto from None to 0.2.0, pypto in place, pypto pypto==0.2.0, third_party, torch_npu from None to 2.7.1.post4, torch_npu in place]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /home/ops/env, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    frameworks:
      install: true
      only_fetch: true
      requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, pathlib2, psutil, pyyaml, requests, scipy, setuptools, sympy, tornado, numpy, protobuf, torch==2.7.1, torch_npu==2.7.1.post4]
    pypto:
      install: true
      only_fetch: true
      requirements: [pypto==0.2.0]
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
an image build:
  artifacts:
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-A3-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 278550d22bbdd3ba74b5244c4246d7ede8feecfde8ba74f7af18848083fbcc07}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
  become: true
  become_root: true
  findings: [warning npu-unverified]
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-4c42065c.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs
        cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi:
        unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the CPU']
    fetches: [Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: not_started
    targets: {cann: 9.0.0, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [torch, imports, npu]
    versions: {chip_count: 0}
  rollout:
    fit: true
    idle: true
    journey: (None, 'aarch64', None, None, '9.0.0', None)
    kind: b9f68d6ba86e12d5056fa72f6b9499c407cf8cd4733d48a434644209c2938725
    waits: true
    work: [cann, cann from None to 9.0.0, cann ops, cann toolkit, env_scripts, frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks
        numpy, frameworks pathlib2, 'frameworks protobuf>=3.20,<3.21', frameworks psutil, frameworks pypto==0.2.0, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.8.0, frameworks
        torch_npu==2.8.0.post4, frameworks tornado, pto_isa, 'pto_isa {''name'': ''pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'', ''url'': ''https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'',
        ''sha256'': None, ''inferred'': True, ''size_mb'': 20, ''setting'': None, ''zip_name'': None, ''zip_sha256'': None, ''members'': None, ''login'': None}', pypto from None to 0.2.0, python from None to 3.11.2, third_party, torch from None
        to 2.8.0, torch_npu from None to 2.8.0.post4]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-4c42065c.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
  verify:
    checks: [torch, imports]
    compute: true
    due: true
    mode: cpu
    reuse: true
    timeout: 900
an unsupported chip:
  artifacts:
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  findings: [warning chip-unsupported, info chip-unsupported]
  package_manager: apt
  report:
    changes: ['environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3da605a.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil
        pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: not_started
    targets: {python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1]
    versions: {cann: 9.0.0, chip: '910', chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201}
  rollout:
    fit: true
    idle: true
    journey: ('910', 'aarch64', '9.0.0', '25.5.1', '9.0.0', '25.5.1')
    kind: d326583facc8518711aff4c13e29653afd94cb077aa9d5b046c14c690a7453a1
    waits: true
    work: [env_scripts, frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks numpy, frameworks pathlib2, 'frameworks protobuf>=3.20,<3.21',
      frameworks psutil, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.8.0, frameworks torch_npu==2.8.0.post4, frameworks tornado, python from None to 3.11.2, third_party,
      torch from None to 2.8.0, torch_npu from None to 2.8.0.post4]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-d3da605a.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
another CANN:
  artifacts:
  - {name: Ascend-cann-toolkit_8.5.0_linux-aarch64.run, sha256: bd702440a2b3bf1e0a07d321ed5cb55c181e954a82d0b8edd4b13039b37ef929, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_8.5.0_linux-aarch64.zip, zip_sha256: 1f15fe6eb127d96327df5113d5242e9c193a65a9d18212eb297f320f74aa1d42}
  - {name: Ascend-cann-910b-ops_8.5.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910b-ops_8.5.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_8.5.0_linux-aarch64.zip,
    zip_sha256: feb53734b0eab515b34ffb0cd4ce2e2148f3c0d48cfd701eeaf042e19072742d}
  - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
  become: true
  become_root: true
  needs_consent: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt, which is yet to be resolved', 'pypto: 0.2.0 -> 0.1.2', 'set_env.sh: other content -> ours', 'env_setup.sh: other content -> ours',
    'lib/module.tcl: other content -> ours', 'active stack: 9.0.0 -> 8.5.0', 'active CANN: 9.0.0 -> 8.5.0']
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 8.5.0', 'CANN ops: absent -> for a2', 'environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt, which is yet to be resolved', 'pypto: 0.2.0 -> 0.1.2', 'te and topi:
        unknown -> CANN''s, if they then differ', 'PTO-ISA: cann -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'set_env.sh: other content -> ours', 'env_setup.sh: other content -> ours', 'lib/module.tcl:
        other content -> ours', 'softmax: verified -> checked on the NPU', 'active stack: 9.0.0 -> 8.5.0', 'active CANN: 9.0.0 -> 8.5.0']
    fetches: [Ascend-cann-toolkit_8.5.0_linux-aarch64.run, Ascend-cann-910b-ops_8.5.0_linux-aarch64.run, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: not_started
    targets: {cann: 8.5.0, pypto: 0.1.2}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk: {kept: 9.0.0}
  rollout:
    fit: true
    idle: true
    journey: ('a2', 'aarch64', '9.0.0', '25.5.1', '8.5.0', '25.5.1')
    kind: b119e88dfdac33516737f6b733e31426fbd7445fe3d831f4c0a81a8cde04f55f
    waits: true
    work: [cann, cann from 9.0.0 to 8.5.0, cann ops, cann toolkit, env_scripts, frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks
        numpy<2, frameworks pathlib2, frameworks protobuf, frameworks psutil, frameworks pypto==0.1.2, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.8.0, frameworks torch_npu==2.8.0.post4,
      frameworks tornado, pto_isa, 'pto_isa {''name'': ''pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'', ''url'': ''https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'', ''sha256'': None,
        ''inferred'': True, ''size_mb'': 20, ''setting'': None, ''zip_name'': None, ''zip_sha256'': None, ''members'': None, ''login'': None}', pypto from 0.2.0 to 0.1.2]
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0, trial: /opt/ascend-stack/releases/8.5.0/builds/1, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, protobuf, psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, protobuf, psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        keeps: {protobuf: 5.0.0, torch: 2.8.0, torch_npu: 2.8.0.post4}
        lock: default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    links:
    - {path: /opt/ascend-stack/previous, target: releases/9.0.0}
    - {path: /opt/ascend-stack/current, target: releases/8.5.0}
    - {path: /usr/local/Ascend/cann, target: /usr/local/Ascend/cann-8.5.0}
    mode: npu
    reuse: true
    timeout: 120
    trial:
      number: 1
      scripts:
        bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-chips}
        bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-diagnose}
        bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-health}
        bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-idle-chips}
        env_setup.sh: {content: a81d6f15a133, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/env_setup.sh}
        lib/module.tcl: {content: 3ab3847361b3, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/module.tcl}
        lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/mpi_check.py}
        lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/npu_smi.py}
        lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/softmax_check.py}
        set_env.sh: {content: 32cf78e7b259, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/set_env.sh}
another driver:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run',
    zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-aarch64.zip, zip_sha256: c09dbd1b80f3655dbc26c1a3efb8d2742db1c6e03ca064f9248e9a998b25715f}
  become: true
  become_root: true
  findings: [warning pairing-unknown]
  needs_consent: ['driver: 25.5.1 -> 26.0.rc1 (no switch back)']
  package_manager: apt
  report:
    changes: ['driver: 25.5.1 -> 26.0.rc1', 'reboot, if the installers ask: running -> reboot', 'softmax: verified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run (address inferred)]
    no_switch_back: ['driver: undoing it takes another install of driver 25.5.1 and a reboot; a downgrade needs ascend_allow_irreversible']
    status: not_started
    targets: {driver: 26.0.rc1}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk:
    in_place:
      driver: [driver]
  rollout:
    fit: true
    idle: true
    installs_driver: true
    journey: ('a2', 'aarch64', '9.0.0', '25.5.1', '9.0.0', '26.0.rc1')
    kind: 5f3c9006855b480985905c1f3626258732520e78a965c8f574d50b59bca165e1
    waits: true
    work: [driver, driver from 25.5.1 to 26.0.rc1, driver in place]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
another torch under a job:
  become: true
  become_root: true
  needs_consent: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-cd10c7f3.txt, which is yet to be resolved', 'torch: 2.8.0 -> 2.9.0', 'torch_npu: 2.8.0.post4 -> 2.9.0.post2']
  package_manager: apt
  report:
    changes: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-cd10c7f3.txt, which is yet to be resolved', 'torch: 2.8.0 -> 2.9.0', 'torch_npu: 2.8.0.post4 -> 2.9.0.post2', 'softmax: verified -> checked on the
        NPU']
    status: not_started
    targets: {torch: 2.9.0, torch_npu: 2.9.0.post2}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  rollout:
    fit: true
    journey: ('a2', 'aarch64', '9.0.0', '25.5.1', '9.0.0', '25.5.1')
    kind: 7dd5ca2010e24774a4b9ee99058b099d00d600e7c5cfda2db0fe438ac235af58
    waits: true
    work: [frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks numpy, frameworks pathlib2, frameworks protobuf, frameworks psutil,
      frameworks pypto==0.2.0, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.9.0, frameworks torch_npu==2.9.0.post2, frameworks tornado, torch from 2.8.0 to 2.9.0, torch_npu
        from 2.8.0.post4 to 2.9.0.post2]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, trial: /opt/ascend-stack/releases/9.0.0/builds/1, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post2, tornado]
        keeps: {protobuf: 5.0.0, torch: 2.8.0, torch_npu: 2.8.0.post4}
        lock: default-aarch64-python3.11-glibc2.36-cd10c7f3.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      only_fetch: true
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
    trial:
      number: 1
      scripts:
        bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
        bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
        bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
        bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
        env_setup.sh: {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
        lib/module.tcl: {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
        lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
        lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
        lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
        set_env.sh: {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
converged:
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
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  rollout: {fit: true, idle: true, journey: '(''a2'', ''aarch64'', ''9.0.0'', ''25.5.1'', ''9.0.0'', ''25.5.1'')', kind: 0a2369765fcc4acb8b797142f7b661b3456952c01b28833aa15ceb30b317aaeb}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
damage:
  become: true
  become_root: true
  findings: [error reboot-pending]
  package_manager: apt
  report:
    changes: ['driver: 25.5.1, damaged (libascend_hal.so is missing) -> 25.5.1', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN ops: for a2, damaged (add.o is missing) -> for a2', 'environment
        default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-2501e913.txt, which is yet to be resolved', 'numpy: damaged (a file is missing) -> whole', 'pypto: damaged (a file is missing) -> whole', 'te: damaged (a file is missing)
        -> CANN''s', 'te and topi: unknown -> CANN''s, if they then differ', 'PTO-ISA: cann -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'permissions: /opt/ascend-stack has mode 700 -> open
        to users', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: blocked
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk:
    in_place:
      cann: [CANN ops]
      driver: [driver]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, trial: /opt/ascend-stack/releases/9.0.0/builds/1, user: ops}
every option:
  become: true
  become_root: true
  findings: [error reboot-pending]
  hccn: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'kernel hold: absent
        -> /apt_hold', 'address of chips 0, 1: absent -> 10.20.0.50/16, 10.20.0.51/16', 'CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a2', 'CANN nnal: absent -> 9.0.0', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-19c2e4cb.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado protobuf>=3.20,<3.21 numpy<2 ipykernel', 'torch: absent
        -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'mindspore: absent -> 2.9.0', 'pypto: absent -> 0.2.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent
        -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'MPICH: absent -> 4.2.3, from source', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'login hook: absent -> /hook', 'Jupyter kernel: absent -> /kernel', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run,
      Ascend-cann-nnal_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, mpich-4.2.3.tar.gz (address inferred), pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: blocked
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, mindspore: 2.9.0, mpi: '4.2.3, from source', pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
no root:
  artifacts:
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-4c42065c.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs
        cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi:
        unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz (address inferred)]
    status: not_started
    targets: {cann: 9.0.0, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1, pypto]
    versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201}
  rollout:
    fit: true
    idle: true
    journey: ('a2', 'aarch64', None, '25.5.1', '9.0.0', '25.5.1')
    kind: 88f855b9f84aafc2d78d59d10629325841c81589fb179fc84834a0e5c072674b
    waits: true
    work: [cann, cann from None to 9.0.0, cann ops, cann toolkit, env_scripts, frameworks, frameworks absl-py, frameworks attrs, frameworks cffi, frameworks cloudpickle, frameworks cython, frameworks decorator, frameworks ml-dtypes, frameworks
        numpy, frameworks pathlib2, 'frameworks protobuf>=3.20,<3.21', frameworks psutil, frameworks pypto==0.2.0, frameworks pyyaml, frameworks requests, frameworks scipy, frameworks setuptools, frameworks sympy, frameworks torch==2.8.0, frameworks
        torch_npu==2.8.0.post4, frameworks tornado, pto_isa, 'pto_isa {''name'': ''pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'', ''url'': ''https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'',
        ''sha256'': None, ''inferred'': True, ''size_mb'': 20, ''setting'': None, ''zip_name'': None, ''zip_sha256'': None, ''members'': None, ''login'': None}', pypto from None to 0.2.0, python from None to 3.11.2, third_party, torch from None
        to 2.8.0, torch_npu from None to 2.8.0.post4]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /home/ops/ascend-stack/releases/9.0.0/builds/1/venv, path: /home/ops/ascend-stack, release: 9.0.0, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-4c42065c.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
