# Tests every push and pull request. From the default branch it also publishes the site on GitHub Pages,
# with the same site as parlour-site.zip beside it. A fork needs only Settings > Pages > Source: GitHub Actions.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: make test
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true # a fork without Pages still runs the tests
      - run: make site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.PARLOUR_RELAY }}
      - name: Zip the site, for hosts without Python or Node
        run: |
          (cd _site && zip -qr "$RUNNER_TEMP/parlour-site.zip" .)
          mv "$RUNNER_TEMP/parlour-site.zip" _site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
    runs-on: ubuntu-latest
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
