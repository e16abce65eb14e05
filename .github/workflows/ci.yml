name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    # The image has Rust, C++, Java and Python; micromamba fetches the other compilers.
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
