name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - uses: actions/checkout@v7
      - &cache
        uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            .tools
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools.rs') }}
          restore-keys: ${{ runner.os }}-
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk webkit2gtk-driver xvfb
      - if: github.event_name != 'schedule'
        run: cargo xtask test
      - if: github.event_name == 'schedule'
        run: |
          curl --fail --location "$OLDEST_FIREFOX" | tar --extract --bzip2 --directory "$RUNNER_TEMP"
          NONET_OLDEST_FIREFOX="$RUNNER_TEMP/firefox/firefox" cargo xtask test --long
        env:
          OLDEST_FIREFOX: https://archive.mozilla.org/pub/firefox/releases/115.0esr/linux-x86_64/en-US/firefox-115.0esr.tar.bz2
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  publish:
    if: github.event_name == 'push' && github.ref_type == 'branch'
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
      - uses: actions/checkout@v7
      - *cache
      - id: pages
        uses: actions/configure-pages@v6
      - run: cargo xtask build --public-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - *cache
      - run: cargo xtask build
      - run: tar --create --gzip --file nonet-site.tar.gz --directory dist .
      - run: awk '/^## / { section++; next } section == 1' CHANGELOG.md > notes.md
      - run: gh release create "$GITHUB_REF_NAME" nonet-site.tar.gz --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}

  command:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked --path . --root built --target host-tuple
        env:
          # So that it starts on a Linux older than the runner's.
          CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
      - shell: bash
        run: |
          archive="nonet-$(rustc --print host-tuple).tar.gz"
          cp LICENSE built/bin
          tar -czf "$archive" -C built/bin .
          gh release upload "$GITHUB_REF_NAME" "$archive"
        env:
          GH_TOKEN: ${{ github.token }}
