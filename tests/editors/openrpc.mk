OPENRPC_TESTS := tests/openrpc

.PHONY: schemas test-openrpc

schemas: $(INSTALLED)
	$(BIN)/python scripts/make_openrpc.py
	$(BIN)/python scripts/make_wire_types.py

# vscode.mk provides Node and npm.
$(OPENRPC_TESTS)/node_modules/.package-lock.json: $(OPENRPC_TESTS)/package-lock.json | vscode-node
	cd $(OPENRPC_TESTS) && $(VSCODE_NPM) --loglevel=error ci --ignore-scripts

test-openrpc: $(INSTALLED) $(OPENRPC_TESTS)/node_modules/.package-lock.json
	cd $(OPENRPC_TESTS) && export PATH="$(abspath $(BIN)):$$PATH" && $(VSCODE_NPM) test
