local M = {}

--- Files that were opened before the plugin loaded. Neovim takes one that starts with a comment for `conf`.
local function claim_open_files()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    local unclaimed = vim.list_contains({ "", "conf" }, vim.bo[buf].filetype)
    if unclaimed and vim.api.nvim_buf_is_loaded(buf) and vim.endswith(vim.api.nvim_buf_get_name(buf), ".boggle") then
      vim.bo[buf].filetype = "boggle"
    end
  end
end

--- Turns the plugin on. It may be called again: each call changes only the options that it names.
---@param options? boggle.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.notify_once("Boggle: this plugin needs Neovim 0.11 or later.", vim.log.levels.ERROR)
  end
  require("boggle.options").update(options or {})

  require("boggle.colours").define()
  vim.api.nvim_create_user_command("Boggle", function(call)
    local lines = call.range > 0 and vim.fn.getline(call.line1, call.line2) or nil
    require("boggle.command").run(call.fargs, call.bang, lines)
  end, {
    nargs = "*",
    bang = true,
    range = true,
    desc = "Solve, check, generate or export the board under the cursor",
    complete = function(lead, line, column)
      return require("boggle.completion").complete(lead, line:sub(1, column))
    end,
  })

  require("boggle.events").listen()
  vim.filetype.add({ extension = { boggle = "boggle" } })
  vim.lsp.enable("boggle")
  -- While Neovim starts, the files on its command line are listed but not read yet.
  if vim.v.vim_did_enter == 1 then
    claim_open_files()
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = "boggle" })) do
    client.settings = vim.lsp.config.boggle.settings or client.settings
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
  end
end

return M
