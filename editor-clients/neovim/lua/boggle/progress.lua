-- The server's reports on a long search, shown in the command line.
local messages = require("boggle.messages")

local M = {}

--- The tokens of each client's work that was cancelled.
---@type table<vim.lsp.Client, table<lsp.ProgressToken, string>>
local silenced = setmetatable({}, { __mode = "k" })

---@param params lsp.ProgressParams
function M.show(client, params)
  local report, cancelled = params.value, (silenced[client] or {})[params.token]
  -- An echo would write over a command that is being typed, such as the one that cancels.
  if report.kind == "report" and not cancelled and vim.fn.mode() == "n" then
    messages.status(("%d%% %s"):format(report.percentage or 0, report.message or ""))
  end
end

--- Shows no more of the work that is under way. A report that was already sent would write over "Cancelled."
function M.silence(client)
  silenced[client] = vim.deepcopy(client.progress.pending)
end

return M
