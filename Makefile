PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
KERNEL := $(wildcard $(addprefix server/boggle_lsp/engine/backends/native/*,.pyx .pxi .c .h))

.PHONY: demo install test test-stress lint docs test-kernel test-install test-editors fuzz bench clean

demo: $(INSTALLED)
	@$(BIN)/python examples/demo.py

install: $(INSTALLED)

$(INSTALLED): pyproject.toml setup.py $(KERNEL)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; try make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/python -m compileall -q server
	@touch $@

test: $(INSTALLED)
	$(BIN)/pytest -q -m 'not stress' --numprocesses auto --maxprocesses 4 --dist loadfile

test-stress: $(INSTALLED)
	$(BIN)/pytest -q -m stress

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

test-editors: test-neovim test-vscode

FUZZ ?= text json words frames
SECONDS_EACH ?= 60

fuzz: $(INSTALLED)
	$(BIN)/pip install --quiet --disable-pip-version-check atheris
	for target in $(FUZZ); do $(BIN)/python -m tests.fuzz.run $$target $(SECONDS_EACH) || exit; done

bench: $(INSTALLED)
	$(BIN)/python -m tests.benchmarks.run $(if $(PEER),--peer '$(PEER)') $(if $(WORDS),--words '$(WORDS)') $(BENCH)

clean:
	rm -rf .venv .editors build dist server/*.egg-info server/boggle_lsp/engine/backends/native/*.so

-include tests/editors/*.mk
