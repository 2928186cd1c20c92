VSCODE_CLIENT := editor-clients/vscode
VSCODE_TESTS := tests/editors/vscode
VSCODE_TOOLS := $(CURDIR)/.editors/vscode
VSCODE_PROVIDE := sh $(VSCODE_TESTS)/provide.sh '$(VSCODE_TOOLS)'
VSCODE_HAS_MICROMAMBA := $(shell command -v micromamba)
VSCODE_SERVER := dist/boggle_lsp-$(VERSION)

# Holds a Node only where the machine's own is missing or too old.
VSCODE_NPM := PATH="$(VSCODE_TOOLS)/node/bin:$$PATH" npm --silent

.PHONY: vsix test-vscode vscode-node

vscode-node:
	@$(VSCODE_PROVIDE) node

$(VSCODE_CLIENT)/node_modules/.package-lock.json $(VSCODE_TESTS)/node_modules/.package-lock.json: \
		%/node_modules/.package-lock.json: %/package-lock.json | vscode-node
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
	cp LICENSE $(VSCODE_CLIENT)/LICENSE
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run build && $(VSCODE_NPM) run package

# The drivers run on code-server's Node, which reads TypeScript as it is.
test-vscode: $(INSTALLED) vsix $(VSCODE_TESTS)/node_modules/.package-lock.json
	@$(VSCODE_PROVIDE) code-server chromium
	cd $(VSCODE_CLIENT) && $(VSCODE_NPM) run lint
	cd $(VSCODE_TESTS) && $(VSCODE_NPM) run lint
	cd $(VSCODE_TESTS) && '$(VSCODE_TOOLS)/code-server/bin/node' --test --test-concurrency=1 --test-reporter=spec *.test.ts
