NEOVIM_VERSIONS := 0.11.7 0.12.2
NEOVIM_JOBS := 2
NEOVIM_DOWNLOADS := .editors/neovim
NEOVIM_PROGRAMS := $(NEOVIM_VERSIONS:%=$(NEOVIM_DOWNLOADS)/%/bin/nvim)
NEOVIM_TMUX := $(NEOVIM_DOWNLOADS)/tmux/bin/tmux

.PHONY: test-neovim neovim-tools

neovim-tools: $(NEOVIM_PROGRAMS) $(NEOVIM_TMUX)

test-neovim: $(INSTALLED) neovim-tools
	NEOVIM_VERSIONS="$(NEOVIM_VERSIONS)" $(BIN)/pytest -q --numprocesses $(NEOVIM_JOBS) tests/editors/neovim $(NEOVIM_TESTS)

$(NEOVIM_DOWNLOADS)/%/bin/nvim:
	$(call CONDA_INSTALL,$(NEOVIM_DOWNLOADS)/$*,nvim=$*)

$(NEOVIM_TMUX):
	$(call CONDA_INSTALL,$(NEOVIM_DOWNLOADS)/tmux,tmux)
