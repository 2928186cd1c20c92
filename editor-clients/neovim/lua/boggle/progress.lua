-- The server's reports on a long search or on compiling a word list, shown in the command line.
local messages = require("boggle.messages")

local M = {}

--- The tokens of each client's work that was cancelled.
---@type table<vim.lsp.Client, table<lsp.ProgressToken, string>>
local silenced = setmetatable({}, { __mode = "k" })

--- The token of the word list that is being compiled. Unlike a search's, its reports have a title and no message.
local compiling

---@param params lsp.ProgressParams
function M.show(client, params)
  local report, cancelled = params.value, (silenced[client] or {})[params.token]
  -- An echo would write over a command that is being typed, such as the one that cancels.
  if cancelled or vim.fn.mode() ~= "n" then
    return
  elseif report.kind == "report" and report.message then
    messages.status(("%d%% %s"):format(report.percentage or 0, report.message))
  elseif report.kind == "report" then
    compiling = params.token
    messages.aside(("%d%% %s"):format(report.percentage or 0, report.title or ""))
  elseif report.kind == "end" and params.token == compiling then
    messages.aside(("100%% %s"):format(report.title or ""))
  end
end

--- Shows no more of the work that is under way. A report that was already sent would write over "Cancelled."
function M.silence(client)
  silenced[client] = vim.deepcopy(client.progress.pending)
end

return M
