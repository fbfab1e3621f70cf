---
name: Test

"on":
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # It installs the Python 3.7 for `make unit-3.7`, which setup-python lacks on this image.
      - uses: mamba-org/setup-micromamba@v2
      - run: make test

  sanity:
    # setup-python has no 3.7 for later images.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last one becomes python3, which makes the venvs.
          python-version: |
            3.7
            3.8
            3.13
            3.11
      - run: make sanity-all
      - name: The newest ansible-core, which needs a newer Python
        run: |
          rm -r .venv
          make sanity PYTHON=python3.13
