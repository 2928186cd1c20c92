---@type vim.lsp.Config
return {
  cmd = { require("boggle.executable").find(), "--stdio" },
  filetypes = { "boggle" },
  -- There is no root: a file holds its own rules, so one server does for every folder. Buffers with no name are left
  -- out, since Neovim gives them all one URI and the server would mix up their texts.
  root_dir = function(buf, attach)
    if vim.api.nvim_buf_get_name(buf) ~= "" then
      attach(nil)
    end
  end,

  -- The handlers below make good on these, which Neovim does not declare by itself.
  capabilities = {
    workspace = { workspaceEdit = { documentChanges = true } },
    experimental = { boggle = { answersChanged = true } },
  },
  before_init = function(params)
    -- Without this capability the server pushes diagnostics. Neovim pulls them only for buffers in a window, and
    -- 0.11 cannot be asked to pull again when a word list changes on disk.
    params.capabilities.textDocument.diagnostic = nil
  end,

  handlers = {
    ["boggle/answersChanged"] = function(_, params, context)
      require("boggle.events").on_answers_changed(context.client_id, params.textDocument.uri)
    end,
    ["workspace/applyEdit"] = function(_, params, context)
      return require("boggle.edits").apply(params.edit, context.client_id)
    end,
    ["window/showMessage"] = function(_, params)
      require("boggle.messages").relay(params)
    end,
    ["window/showMessageRequest"] = function(_, params)
      return require("boggle.question").ask(params)
    end,
  },

  commands = {
    ["boggle.showWord"] = function(command, context)
      require("boggle.command").show_word(command, context.bufnr)
    end,
    ["boggle.showBoard"] = function(command, context)
      require("boggle.command").show_board(command, context.bufnr)
    end,
  },
}
