# Builds the default branch and puts it on GitHub Pages, with the same site as parlour-site.zip beside it.
# A fork needs only Settings > Pages > Source: GitHub Actions.
name: Publish

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  build:
    if: github.ref_name == github.event.repository.default_branch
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
      - id: pages
        uses: actions/configure-pages@v6
      - run: make zip
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.PARLOUR_RELAY }}
      - run: mv parlour-site.zip _site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
