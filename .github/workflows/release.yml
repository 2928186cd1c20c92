# Builds and tests the packages of a release, and keeps them as artifacts. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # cibuildwheel's settings are in pyproject.toml.
  native-wheel:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: dist/*.whl
          if-no-files-found: error

  # On Windows cibuildwheel would use Microsoft's compiler, which leaves out the vector path.
  windows-wheel-and-sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: make wheels
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-windows
          path: dist/*-win_amd64.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error

  windows-tests:
    needs: windows-wheel-and-sdist
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    runs-on: windows-2025
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v5
        with:
          name: wheel-windows
          path: dist
      - run: python -m pip install "$(echo dist/*.whl)[test]"
      - run: boggle-lsp --version | grep -F "(compiled kernel, avx"
      - run: python -m pytest -q -m "not stress" -n auto --dist loadfile

  # PyInstaller builds only for the machine that it runs on.
  standalone-and-extension:
    needs: [native-wheel, windows-wheel-and-sdist]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, wheel: ubuntu-24.04, target: linux-x64 }
          - { runner: ubuntu-24.04-arm, wheel: ubuntu-24.04-arm, target: linux-arm64 }
          - { runner: macos-15, wheel: macos-15, target: darwin-arm64 }
          - { runner: macos-15-intel, wheel: macos-15-intel, target: darwin-x64 }
          - { runner: windows-2025, wheel: windows, target: win32-x64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash -el {0} # a login shell, which has conda-forge's Python
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: standalone
          create-args: --channel conda-forge python=3.11 pip
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v5
        with:
          name: wheel-${{ matrix.wheel }}
          path: dist
      - run: python scripts/standalone/build.py dist/*.whl dist/standalone
      - run: python -m pip install "$(echo dist/*.whl)[test]"
      - run: python -m pytest -q -m "not stress" -n auto --dist loadfile tests/lsp tests/cli
        env:
          BOGGLE_LSP_STANDALONE: ${{ github.workspace }}/dist/standalone/boggle-lsp/boggle-lsp
      - run: |
          npm ci --ignore-scripts
          npm run vsix -- ${{ matrix.target }} ../../dist/standalone/boggle-lsp ../../dist/standalone/boggle-${{ matrix.target }}.vsix
        working-directory: editor-clients/vscode
      - uses: actions/upload-artifact@v4
        with:
          name: standalone-${{ matrix.target }}
          path: |
            dist/standalone/*.tar.gz
            dist/standalone/*.zip
            dist/standalone/*.vsix
          if-no-files-found: error
