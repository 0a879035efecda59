name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # The names of the packages below are those of this release of Ubuntu.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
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
      # The tests install these themselves only as root. The runner already has Chrome and Firefox.
      - name: Install the fonts, the compilers, the sandbox and WebKit
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends fonts-dejavu-core \
            bubblewrap faketime default-jdk g++ python3 \
            webkit2gtk-driver xvfb xauth
          # Ubuntu's AppArmor keeps bubblewrap, which WebKit uses too, from making a user namespace.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: npm run test:release
