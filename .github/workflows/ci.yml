name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          # The contracts are compared with an earlier commit's.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: .ci/run
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome
          CONTRACTS_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
