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
        stages: ["", "debug threads", arm, firefox]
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
