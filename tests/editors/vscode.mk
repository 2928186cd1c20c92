VSCODE_CLIENT := editor-clients/vscode
VSCODE_TESTS := tests/editors/vscode
VSCODE_TOOLS := $(CURDIR)/.editors/vscode
VSCODE_PROVIDE := sh $(VSCODE_TESTS)/provide.sh '$(VSCODE_TOOLS)'
VSCODE_WINDOWS_PACKAGE := dist/boggle-$(VERSION)-win32-x64.vsix
VSCODE_MODULES := $(VSCODE_CLIENT)/node_modules/.package-lock.json $(VSCODE_TESTS)/node_modules/.package-lock.json

# Holds a Node only where the machine's own is missing or too old.
VSCODE_PATH := PATH="$(VSCODE_TOOLS)/node/bin:$$PATH"
VSCODE_NPM := $(VSCODE_PATH) npm --silent
VSCODE_THIS_PLATFORM := "$$($(VSCODE_PATH) node -p 'process.platform + "-" + process.arch')"

# The drivers run on code-server's Node, which reads TypeScript as it is.
VSCODE_RUN := cd $(VSCODE_TESTS) && '$(VSCODE_TOOLS)/code-server/bin/node' --test --test-reporter=spec

VSCODE_PACKAGE := cd $(VSCODE_CLIENT) && rm -rf dist && $(VSCODE_NPM) run vsix --

.PHONY: vsix vsix-windows test-vscode test-vscode-install lint-vscode-client lint-vscode-tests
.PHONY: vscode-node vscode-code-server vscode-chromium vscode-tools

vscode-node:
	@$(VSCODE_PROVIDE) node

$(VSCODE_MODULES): %/node_modules/.package-lock.json: %/package-lock.json | vscode-node
	cd $* && $(VSCODE_NPM) --loglevel=error ci --ignore-scripts

vsix: standalone $(VSCODE_CLIENT)/node_modules/.package-lock.json
	$(VSCODE_PACKAGE) $(VSCODE_THIS_PLATFORM) '$(CURDIR)/dist/standalone/boggle-lsp' boggle.vsix

vsix-windows: standalone-windows $(VSCODE_CLIENT)/node_modules/.package-lock.json
	$(VSCODE_PACKAGE) win32-x64 '$(CURDIR)/dist/standalone-windows/boggle-lsp' '$(CURDIR)/$(VSCODE_WINDOWS_PACKAGE)'

vscode-code-server vscode-chromium: vscode-%:
	@$(VSCODE_PROVIDE) $*

# These mostly wait for downloads, so they go at once.
vscode-tools:
	@$(MAKE) --no-print-directory --jobs=4 $(VSCODE_MODULES) vscode-code-server vscode-chromium

# The server is the checkout's, so this package bundles none.
test-vscode: $(INSTALLED) vscode-tools
	$(VSCODE_PACKAGE) '$(VSCODE_TOOLS)/boggle.vsix'
	@$(MAKE) --no-print-directory --jobs=2 lint-vscode-client lint-vscode-tests
	$(VSCODE_RUN) --test-concurrency=2 $(or $(VSCODE_FILES),windows/*.ts)

# VS Code and the browser run in a network of their own, which has only the loopback interface.
test-vscode-install: $(INSTALLED) vscode-tools vsix vsix-windows
	VSIX=$(VSCODE_CLIENT)/boggle.vsix WINDOWS_VSIX=$(VSCODE_WINDOWS_PACKAGE) unshare --net \
		sh -c "ip link set lo up && $(VSCODE_RUN) install/*.test.ts"

lint-vscode-client:
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run lint

lint-vscode-tests:
	@cd $(VSCODE_TESTS) && for file in *.test.ts; do \
		grep -q "/$$file" windows/*.ts || { echo "$$file would not run. Import it in a module of windows/." >&2; exit 1; }; done
	cd $(VSCODE_TESTS) && $(VSCODE_NPM) run lint
