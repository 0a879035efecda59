name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The release checks install from this clone.
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
      - name: Install the compilers and the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap faketime default-jdk-headless g++ python3
          # Ubuntu's AppArmor keeps bubblewrap from using a user namespace.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:tools
      - run: npm run test:release
