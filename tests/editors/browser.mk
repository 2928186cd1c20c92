.PHONY: test-browser

# Playwright drives the machine's own Chromium, and Marionette its Firefox, so no browser is downloaded.
test-browser: $(INSTALLED)
	@sh tests/editors/vscode/provide.sh '$(CURDIR)/.editors/browser' chromium
	@command -v "$${FIREFOX:-firefox-esr}" >/dev/null || $(MAKE) debian-packages DEBIAN_PACKAGES=firefox-esr
	$(BIN)/python -c 'import marionette_driver, playwright' 2>/dev/null \
		|| $(BIN)/pip install --quiet --disable-pip-version-check 'marionette_driver>=3.5' 'playwright>=1.50'
	$(BIN)/pytest -q $(TWO_AT_ONCE) $(or $(BROWSER_TESTS),tests/browser)
