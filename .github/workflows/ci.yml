name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.stages || 'default stages' }}
    runs-on: ubuntu-latest
    container: debian:12 # Its compilers and linters are the versions that the code is held to.
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        stages: ["", "debug threads", arm, firefox, webkit, pythons]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run ${{ matrix.stages }}

  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        python: ["3.9", "3.10", "3.11", "3.12"]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python/wheel ${{ matrix.python }}
      - name: Run it where there is nothing but Python
        run: >-
          docker run --rm --network none --volume "$PWD/dist:/dist" python:${{ matrix.python }}-slim
          sh -c 'pip install /dist/*.whl && make24 3 3 8 8 &&
          python -c "import make24.rewards; assert make24.solve([3, 3, 8, 8])"'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.python }}
          path: dist/*.whl
