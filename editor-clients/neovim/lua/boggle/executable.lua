-- Finds the server's program.
local M = {}

local NAME = "boggle-lsp"

M.ADVICE = "Run :Boggle install. Or put boggle-lsp on PATH, or give its path as `cmd` to setup(), and restart Neovim."

--- On PATH, else in the environment of the clone that this plugin is part of. It is never looked for near the file
--- being edited, which may have come from anyone.
---@return string
function M.find()
  if vim.fn.executable(NAME) == 1 then
    return NAME
  end
  return require("boggle.installer").installed() or NAME
end

--- Why the configured command cannot be run, if it cannot.
---@return string?
function M.fault()
  local cmd = vim.lsp.config.boggle.cmd
  if type(cmd) == "table" and vim.fn.executable(cmd[1]) == 0 then
    return ("The server, %s, was not found."):format(cmd[1])
  end
end

return M
