name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  QT_QPA_PLATFORM: offscreen
  UV_PYTHON: "3.11"

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - run: uv sync --locked --group checks
      - run: uv run --no-sync ruff check
      - run: uv run --no-sync ruff format --check
      - run: uv run --no-sync mypy
      - run: uv run --no-sync lint-imports

  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Install the system libraries that Qt needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 \
            libgl1 libglib2.0-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 \
            libxcb-shape0 libxkbcommon-x11-0 libxkbcommon0 poppler-utils qpdf
      - name: Show Qt the fonts, which it does not look for without a screen
        if: runner.os == 'Windows'
        shell: bash
        run: echo 'QT_QPA_FONTDIR=C:\Windows\Fonts' >> "$GITHUB_ENV"
      - run: uv sync --locked --group freeze
      - run: uv run --no-sync pytest -n auto
      - name: Run the main job from the wheels
        run: uv run --no-sync python scripts/check_wheels.py
      - name: Build the app, and run the main job with it
        if: runner.os == 'Linux'
        run: |
          uv run --no-sync pyinstaller --noconfirm packages/bootstrap/freeze/pdf-umbenenner.spec
          uv run --no-sync python scripts/main_job.py dist/pdf-umbenenner/pdf-umbenenner \
            --desktop dist/pdf-umbenenner/pdf-umbenenner-app

  installer:
    runs-on: windows-2025
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - run: choco install nsis --yes --no-progress
      - run: uv sync --locked --no-default-groups --group freeze
      - run: uv run --no-sync python scripts/build_installer.py
      - name: Install, upgrade, run the main job and uninstall
        run: uv run --no-sync python scripts/check_installer.py
      - uses: actions/upload-artifact@v5
        with:
          name: pdf-umbenenner-setup
          path: dist/PDF-Umbenenner-*-Setup.exe
          if-no-files-found: error
