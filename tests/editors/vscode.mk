VSCODE_CLIENT := editor-clients/vscode
VSCODE_TESTS := tests/editors/vscode
VSCODE_TOOLS := $(CURDIR)/.editors/vscode
VSCODE_PROVIDE := sh $(VSCODE_TESTS)/provide.sh '$(VSCODE_TOOLS)'

# Holds a Node only where the machine's own is missing or too old.
VSCODE_NPM := PATH="$(VSCODE_TOOLS)/node/bin:$$PATH" npm --silent

.PHONY: vsix test-vscode vscode-node

vscode-node:
	@$(VSCODE_PROVIDE) node

$(VSCODE_CLIENT)/node_modules/.package-lock.json $(VSCODE_TESTS)/node_modules/.package-lock.json: \
		%/node_modules/.package-lock.json: %/package-lock.json | vscode-node
	cd $* && $(VSCODE_NPM) --loglevel=error ci --ignore-scripts

vsix: $(INSTALLED) $(VSCODE_CLIENT)/node_modules/.package-lock.json
	rm -rf $(VSCODE_CLIENT)/bundled $(VSCODE_CLIENT)/dist
	@mkdir -p '$(VSCODE_TOOLS)'
	$(BIN)/python -m build --sdist --no-isolation --outdir $(VSCODE_CLIENT)/bundled >'$(VSCODE_TOOLS)/sdist.log' 2>&1 \
		|| { cat '$(VSCODE_TOOLS)/sdist.log'; exit 1; }
	cp LICENSE $(VSCODE_CLIENT)/LICENSE
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run build && $(VSCODE_NPM) run package

# The drivers run on code-server's Node, which reads TypeScript as it is.
test-vscode: vsix $(VSCODE_TESTS)/node_modules/.package-lock.json
	@$(VSCODE_PROVIDE) code-server chromium
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run lint
	cd $(VSCODE_TESTS) && $(VSCODE_NPM) run lint
	cd $(VSCODE_TESTS) && '$(VSCODE_TOOLS)/code-server/bin/node' --test --test-concurrency=1 --test-reporter=spec *.test.ts
