NEOVIM_VERSIONS := 0.11.7 0.12.2
NEOVIM_JOBS := 2
NEOVIM_DOWNLOADS := .editors/neovim
NEOVIM_PROGRAMS := $(NEOVIM_VERSIONS:%=$(NEOVIM_DOWNLOADS)/%/bin/nvim)
NEOVIM_TMUX := $(NEOVIM_DOWNLOADS)/tmux/bin/tmux

define NEOVIM_INSTALL
@command -v micromamba >/dev/null || { echo "make test-neovim needs micromamba on PATH, to install $(2) from conda-forge." >&2; exit 1; }
rm -rf $(1)
micromamba create --quiet --yes --prefix "$(CURDIR)/$(1)" --override-channels --channel conda-forge $(2)
endef

.PHONY: test-neovim

test-neovim: $(INSTALLED) $(NEOVIM_PROGRAMS) $(NEOVIM_TMUX)
	NEOVIM_VERSIONS="$(NEOVIM_VERSIONS)" $(BIN)/pytest -q --numprocesses $(NEOVIM_JOBS) tests/editors/neovim $(NEOVIM_TESTS)

$(NEOVIM_DOWNLOADS)/%/bin/nvim:
	$(call NEOVIM_INSTALL,$(NEOVIM_DOWNLOADS)/$*,nvim=$*)

$(NEOVIM_TMUX):
	$(call NEOVIM_INSTALL,$(NEOVIM_DOWNLOADS)/tmux,tmux)
