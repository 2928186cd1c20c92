-- Finds the server's program.
local M = {}

local NAME = "boggle-lsp"

M.ADVICE = "Run `make install` in your clone of boggle-lsp, or put boggle-lsp on PATH, or give its path as `cmd` to "
  .. "setup(). Then restart Neovim."

--- On PATH, else in the environment of the clone that this plugin is part of. It is never looked for near the file
--- being edited, which may have come from anyone.
---@return string
function M.find()
  if vim.fn.executable(NAME) == 1 then
    return NAME
  end
  local this_file = debug.getinfo(1, "S").source:sub(2)
  local clone = vim.fn.fnamemodify(vim.uv.fs_realpath(this_file) or this_file, ":h:h:h:h:h")
  local program = vim.fs.joinpath(clone, vim.fn.has("win32") == 1 and ".venv/Scripts" or ".venv/bin", NAME)
  local in_clone = vim.uv.fs_stat(vim.fs.joinpath(clone, "server/boggle_lsp")) ~= nil
  return in_clone and vim.fn.executable(program) == 1 and program or NAME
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
