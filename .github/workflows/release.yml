# Attaches the built site to each tag's release. It names no address and no relay, so it suits any host.
name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: make zip
      - name: Attach the zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        # A tag that was made on GitHub's Releases page has its release already.
        run: |
          if gh release view "$TAG"; then
            gh release upload "$TAG" parlour-site.zip --clobber
          else
            gh release create "$TAG" parlour-site.zip --verify-tag --generate-notes
          fi
