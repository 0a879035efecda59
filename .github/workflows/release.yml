# When a release is published, this attaches the page and the package to it. A teacher then needs no Node.
name: Attach the downloads

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm start -- web --out fair.html
      - run: npm pack
      - run: gh release upload "$TAG" fair.html snailfair-*.tgz --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
