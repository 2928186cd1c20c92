.PHONY: test-browser

# Playwright drives the machine's own Chromium, so it downloads no browser.
test-browser: $(INSTALLED)
	@sh tests/editors/vscode/provide.sh '$(CURDIR)/.editors/browser' chromium
	$(BIN)/python -c 'import playwright' 2>/dev/null \
		|| $(BIN)/pip install --quiet --disable-pip-version-check 'playwright>=1.50'
	$(BIN)/pytest -q $(TWO_AT_ONCE) $(or $(BROWSER_TESTS),tests/browser)
