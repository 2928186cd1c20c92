-- Finds the server's program, and says why it cannot be used.
local M = {}

local NAME = "boggle-lsp"

-- The release that this plugin belongs to. An older server lacks requests and fields that it relies on.
local MINIMUM_VERSION = "0.3"

M.ADVICE = "Run :Boggle install. Or put boggle-lsp on PATH, or give its path as `cmd` to setup(), and restart Neovim."
M.UPGRADE_ADVICE =
  "Run :Boggle install. If the old one is on PATH or in `cmd`, upgrade or remove it and restart Neovim."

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

--- Why a server of this version is too old, if it is.
---@param version string such as "1.2.3"
---@return string?
function M.version_fault(version)
  if vim.version.lt(version:match("^%d+%.%d+"), MINIMUM_VERSION) then
    return ("The server is version %s, and this plugin needs %s or later."):format(version, MINIMUM_VERSION)
  end
end

return M
