VSCODE_CLIENT := editor-clients/vscode
VSCODE_TESTS := tests/editors/vscode
VSCODE_TOOLS := $(CURDIR)/.editors/vscode
VSCODE_PROVIDE := sh $(VSCODE_TESTS)/provide.sh '$(VSCODE_TOOLS)'
VSCODE_HAS_MICROMAMBA := $(shell command -v micromamba)
VSCODE_SERVER := dist/boggle_lsp-$(VERSION)
VSCODE_MODULES := $(VSCODE_CLIENT)/node_modules/.package-lock.json $(VSCODE_TESTS)/node_modules/.package-lock.json

# Holds a Node only where the machine's own is missing or too old.
VSCODE_NPM := PATH="$(VSCODE_TOOLS)/node/bin:$$PATH" npm --silent

# The drivers run on code-server's Node, which reads TypeScript as it is.
VSCODE_RUN := cd $(VSCODE_TESTS) && '$(VSCODE_TOOLS)/code-server/bin/node' --test --test-reporter=spec

define VSCODE_PACKAGE
cp LICENSE $(VSCODE_CLIENT)/LICENSE
cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run build && $(VSCODE_NPM) run package -- --out $(1)
endef

.PHONY: vsix test-vscode test-vscode-install lint-vscode-client lint-vscode-tests
.PHONY: vscode-node vscode-code-server vscode-chromium vscode-tools

vscode-node:
	@$(VSCODE_PROVIDE) node

$(VSCODE_MODULES): %/node_modules/.package-lock.json: %/package-lock.json | vscode-node
	cd $* && $(VSCODE_NPM) --loglevel=error ci --ignore-scripts

# dist/ may also hold other versions, and wheels that were built elsewhere. Of those, only macOS's are taken.
vsix: $(if $(VSCODE_HAS_MICROMAMBA),wheels,sdist) $(VSCODE_CLIENT)/node_modules/.package-lock.json
	rm -rf $(VSCODE_CLIENT)/bundled $(VSCODE_CLIENT)/dist
	mkdir $(VSCODE_CLIENT)/bundled
	cp $(VSCODE_SERVER).tar.gz $(VSCODE_CLIENT)/bundled
ifeq ($(VSCODE_HAS_MICROMAMBA),)
	@echo "micromamba is missing, so no Linux or Windows wheel is bundled. There the kernel will need a C compiler."
else
	cp $(VSCODE_SERVER)-*manylinux*.whl $(VSCODE_SERVER)-*win_amd64.whl $(VSCODE_CLIENT)/bundled
endif
	@for wheel in $(VSCODE_SERVER)-*macosx*.whl; do [ ! -e "$$wheel" ] || cp "$$wheel" $(VSCODE_CLIENT)/bundled || exit; done
	$(call VSCODE_PACKAGE,boggle.vsix)

vscode-code-server vscode-chromium: vscode-%:
	@$(VSCODE_PROVIDE) $*

# These mostly wait for downloads, so they go at once.
vscode-tools:
	@$(MAKE) --no-print-directory --jobs=4 $(VSCODE_MODULES) vscode-code-server vscode-chromium

# The server is the checkout's, so this package bundles none.
test-vscode: $(INSTALLED) vscode-tools
	rm -rf $(VSCODE_CLIENT)/bundled $(VSCODE_CLIENT)/dist
	$(call VSCODE_PACKAGE,'$(VSCODE_TOOLS)/boggle.vsix')
	@$(MAKE) --no-print-directory --jobs=2 lint-vscode-client lint-vscode-tests
	$(VSCODE_RUN) --test-concurrency=2 $(or $(VSCODE_FILES),windows/*.ts)

test-vscode-install: $(INSTALLED) vscode-tools vsix
	export VSIX=$(VSCODE_CLIENT)/boggle.vsix && $(VSCODE_RUN) install/*.test.ts

lint-vscode-client:
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run lint

lint-vscode-tests:
	@cd $(VSCODE_TESTS) && for file in *.test.ts; do \
		grep -q "/$$file" windows/*.ts || { echo "$$file would not run. Import it in a module of windows/." >&2; exit 1; }; done
	cd $(VSCODE_TESTS) && $(VSCODE_NPM) run lint
