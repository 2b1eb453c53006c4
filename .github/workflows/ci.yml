name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Ubuntu's Chromium is a snap, which doesn't run here.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  everywhere:
    strategy:
      fail-fast: false
      matrix:
        place: [chromium, firefox, webkit, nodes]
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 30
    env:
      # Firefox won't start as root in a home that is another user's.
      HOME: /root
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        if: matrix.place == 'nodes'
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/everywhere ${{ matrix.place }}

  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            chrome: C:\Program Files\Google\Chrome\Application\chrome.exe
          - os: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    runs-on: ${{ matrix.os }}
    # These have never been run. Until they have passed once, they mustn't hold up a release.
    continue-on-error: true
    timeout-minutes: 45
    env:
      AMULETS_CHROMIUM: ${{ matrix.chrome }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: node scripts/pnpm.mjs install --frozen-lockfile
      - run: npm test
      - run: npm run test:apps
