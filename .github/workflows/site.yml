name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: 0

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      NONET_ALL_BROWSERS: 1
    steps:
      - uses: actions/checkout@v5
      - &cache
        uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            .tools
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools.rs') }}
          restore-keys: ${{ runner.os }}-
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - if: github.event_name != 'schedule'
        run: cargo xtask test
      - if: github.event_name == 'schedule'
        uses: browser-actions/setup-firefox@v1
        id: oldest-firefox
        with:
          firefox-version: "115.0esr"
      - if: github.event_name == 'schedule'
        # The step above puts its Firefox first on PATH, where the current one belongs.
        run: PATH="/usr/bin:$PATH" cargo xtask test --long
        env:
          NONET_OLDEST_FIREFOX: ${{ steps.oldest-firefox.outputs.firefox-path }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - *cache
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask build --public-url "$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v4
