name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs PostgreSQL and Chromium with apt, and Ubuntu has Chromium only as a snap.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Let git read a checkout that another account made
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install micromamba, which installs the real model's server
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hearout/real-model
          key: real-model-${{ hashFiles('.ci/real-model') }}
      - run: .ci/run
