PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
SERVER := .venv/.server
INSTALLED := .venv/.installed
KERNEL := $(wildcard $(addprefix server/boggle_lsp/engine/backends/native/*,.pyx .pxi .c .h))
VERSION := $(shell cut -d '"' -f 2 server/boggle_lsp/version.py)
PACKAGED := pyproject.toml setup.py MANIFEST.in README.md CHANGELOG.md \
	$(shell find server/boggle_lsp schemas examples -type f ! -name '*.pyc' ! -name '*.so')
SDIST := dist/boggle_lsp-$(VERSION).tar.gz
WHEELS := dist/.wheels
PLATFORMS := linux-64 linux-aarch64 win-64
STANDALONE := dist/standalone/boggle-lsp/boggle-lsp
STANDALONE_WINDOWS := dist/standalone-windows/boggle-lsp/boggle-lsp.exe
FREEZER := $(wildcard scripts/standalone/*.py)
HAS_KERNEL := $(BIN)/python -c 'import boggle_lsp.engine.backends.native.kernel' 2>/dev/null
TWO_AT_ONCE := --numprocesses 2
HUNSPELL_TESTS := tests/wordlists/hunspell/test_against_hunspell.py

.PHONY: demo install dev sdist wheels standalone standalone-windows lint docs fuzz bench clean debian-packages
.PHONY: test test-stress test-kernel test-install test-packages test-windows test-arm test-editors
.PHONY: test-release test-standalone test-fallback test-hunspell

demo: $(SERVER)
	@$(BIN)/python examples/demo.py

# An install that has no kernel is made again, since there may be a compiler by now.
install:
	@$(HAS_KERNEL) || rm -f $(SERVER)
	@$(MAKE) --no-print-directory $(SERVER)

dev: $(INSTALLED)

$(SERVER): pyproject.toml setup.py $(KERNEL)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; try make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP_INSTALL) --editable .
	$(BIN)/python -m compileall -q server
	@touch $@

# Installs the tools of an extra alone, since `pip install .[extra]` would compile the kernel again.
EXTRA = $(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$(1)"], sep="\n")' \
	| grep -v '^boggle-lsp' >.venv/$(1).txt && $(PIP_INSTALL) --requirement .venv/$(1).txt

$(INSTALLED): $(SERVER)
	$(call EXTRA,test)
	$(call EXTRA,dev)
	@touch $@

sdist: $(SDIST)

wheels: $(WHEELS)

$(SDIST): $(PACKAGED) | $(INSTALLED)
	rm -rf server/*.egg-info/SOURCES.txt dist/*.tar.gz
	@mkdir -p build
	$(BIN)/python -m build --sdist --no-isolation >build/sdist.log 2>&1 || { cat build/sdist.log; exit 1; }

$(WHEELS): $(SDIST) scripts/make_wheels.py | $(PLATFORMS:%=.platforms/%/conda-meta/history)
	$(call EXTRA,wheels)
	rm -f dist/*-manylinux*.whl dist/*-win_amd64.whl
	$(BIN)/python scripts/make_wheels.py $(SDIST) .platforms
	@touch $@

standalone: $(STANDALONE)

standalone-windows: $(STANDALONE_WINDOWS)

# On Linux, only the wheel's kernel is free of this machine's glibc.
ifeq ($(shell uname -s),Linux)
$(STANDALONE): $(WHEELS)
$(STANDALONE): PACKAGE = dist/boggle_lsp-$(VERSION)-*manylinux*_$(shell uname -m).whl
else
$(STANDALONE): PACKAGE = $(SDIST)
endif
$(STANDALONE): $(SDIST) $(FREEZER) | .platforms/native/conda-meta/history
	.platforms/native/bin/python scripts/standalone/build.py $(PACKAGE) dist/standalone

$(STANDALONE_WINDOWS): $(WHEELS) $(FREEZER)
	scripts/wine.sh python scripts/standalone/build.py dist/boggle_lsp-$(VERSION)-*-win_amd64.whl dist/standalone-windows

# Makes a folder anew, with a package from conda-forge. Flags may stand before the package's name.
define CONDA_INSTALL
@command -v micromamba >/dev/null || { echo "This needs micromamba on PATH, to install $(lastword $(2)) from conda-forge." >&2; exit 1; }
rm -rf $(1)
micromamba create --quiet --yes --prefix "$(CURDIR)/$(1)" --override-channels --channel conda-forge $(2) \
	|| { rm -rf $(1); exit 1; }
endef

# Each platform's own Python 3.11. The wheels need its headers, and the tests run it.
.platforms/%/conda-meta/history: WANTED = --platform $* python=3.11
.platforms/native/conda-meta/history: WANTED = python=3.11
.platforms/newest/conda-meta/history: WANTED = python=3.14
.platforms/actionlint/conda-meta/history: WANTED = actionlint
.platforms/%/conda-meta/history:
	$(call CONDA_INSTALL,.platforms/$*,$(WANTED))

test: $(INSTALLED)
	$(BIN)/pytest -q -m 'not stress' --numprocesses auto --maxprocesses 4 --dist loadfile

test-stress: $(INSTALLED)
	$(BIN)/pytest -q -m stress $(TWO_AT_ONCE) --ignore $(HUNSPELL_TESTS)

docs: $(INSTALLED)
	$(BIN)/python scripts/make_diagnostics_page.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-kernel: $(INSTALLED)
	$(BIN)/pytest -q tests/builds/test_kernel_builds.py

test-install: $(INSTALLED)
	$(BIN)/pytest -q tests/builds/test_install.py

test-packages: $(WHEELS) .platforms/newest/conda-meta/history .platforms/actionlint/conda-meta/history
	$(call EXTRA,audit)
	$(BIN)/pytest -q tests/builds/test_packages.py

test-standalone: $(INSTALLED) $(STANDALONE)
	$(BIN)/pytest -q tests/builds/test_standalone.py

test-windows: $(STANDALONE_WINDOWS)
test-windows test-arm: test-%: $(WHEELS)
	$(BIN)/pytest -q tests/builds/test_$*.py

test-editors: test-neovim test-vscode

# The guides make a year of puzzles, for which the fallback is too slow.
test-fallback: $(INSTALLED)
	BOGGLE_LSP_KERNEL=python $(BIN)/pytest -q $(TWO_AT_ONCE) --dist loadfile --ignore tests/engine \
		--ignore tests/generating -k 'not guides.md' \
		--ignore $(HUNSPELL_TESTS)

test-hunspell: $(INSTALLED)
	$(BIN)/pytest -q $(TWO_AT_ONCE) $(HUNSPELL_TESTS)

# All the tests that .ci/run leaves out. Like it, this needs Debian, and root to install packages.
test-release: DEBIAN_PACKAGES += binutils iproute2 unzip libc6-arm64-cross libstdc++6-arm64-cross tcc qemu-user \
	wine wine64 hunspell hunspell-es hunspell-pl hunspell-ru hunspell-sv
test-release: debian-packages
	$(MAKE) test-hunspell test-fallback test-kernel test-openrpc test-install test-packages test-arm \
		test-standalone test-windows test-neovim test-vscode-install

DEBIAN_PACKAGES := gcc git jq

debian-packages:
	! dpkg-query -Wf '$${Status}\n' $(DEBIAN_PACKAGES) 2>&1 | grep -qv 'ok installed' || { apt-get update -qq \
		&& DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(DEBIAN_PACKAGES); }

FUZZ ?= text json words frames
SECONDS_EACH ?= 60

fuzz: $(INSTALLED)
	$(PIP_INSTALL) atheris
	for target in $(FUZZ); do $(BIN)/python -m tests.fuzz.run $$target $(SECONDS_EACH) || exit; done

bench: $(INSTALLED)
	$(BIN)/python -m tests.benchmarks.run $(if $(PEER),--peer '$(PEER)') $(if $(WORDS),--words '$(WORDS)') $(BENCH)

clean:
	rm -rf .venv .editors .platforms build dist server/*.egg-info server/boggle_lsp/engine/backends/native/*.so

-include tests/editors/*.mk
