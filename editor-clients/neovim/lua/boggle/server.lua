-- Requests to the server. Each goes in a named lane, where a newer request cancels the one before it, so a slow
-- reply never paints over a later one.
local executable = require("boggle.executable")
local messages = require("boggle.messages")

local M = {}

local STARTUP_MS = 10000

---@type table<string, {client: vim.lsp.Client, id: integer?}>
local pending = {}

--- Set while the last server to start was too old: the message that says so.
---@type string?
local too_old

---@return vim.lsp.Client?
function M.client(buf)
  return not too_old and vim.lsp.get_clients({ name = "boggle", bufnr = buf })[1] or nil
end

--- Stops a server that is too old. Each file that is opened starts it again, but the user is told only once.
---@param client vim.lsp.Client
function M.check_version(client)
  local fault, already_told = executable.version_fault(client.server_info.version), too_old
  too_old = fault and fault .. " " .. executable.UPGRADE_ADVICE
  if too_old then
    client:stop()
    if too_old ~= already_told then
      vim.schedule_wrap(messages.announce)(too_old, vim.log.levels.ERROR)
    end
  else
    -- Any word of a missing or an old server is out of date.
    require("boggle.notice").withdraw("Boggle: The server")
  end
end

--- The version of the text as the server numbers it. Unlike 'changedtick', it stays the same over a write.
function M.version(buf)
  return vim.lsp.util.buf_versions[buf]
end

--- Why the buffer cannot be asked about, if it cannot. Waits for a server that is starting, as after `nvim +Boggle`.
---@return string?
function M.obstacle(buf)
  if vim.bo[buf].filetype ~= "boggle" then
    return "This is not a Boggle buffer. Open a .boggle file, or :set filetype=boggle."
  elseif vim.api.nvim_buf_get_name(buf) == "" then
    return "The server needs a file name. Use :write NAME.boggle, and then :edit."
  end
  local fault = not M.client(buf) and executable.fault()
  if fault then
    return fault .. " " .. executable.ADVICE
  end
  -- The start itself may still be in Neovim's queue, ahead of this.
  local queued = true
  vim.schedule(function()
    queued = false
  end)
  vim.wait(STARTUP_MS, function()
    local starting = queued or #vim.lsp.get_clients({ name = "boggle", bufnr = buf, _uninitialized = true }) > 0
    return M.client(buf) ~= nil or not starting
  end, 20)
  if not M.client(buf) then
    return too_old
      or "The server is not running for this buffer. :edit starts it again, and :checkhealth boggle tests it."
  end
end

--- Neovim 0.11 drops a null field, and 0.12 keeps it as vim.NIL, which is truthy.
local function without_nulls(value)
  if type(value) == "table" then
    for key, item in pairs(value) do
      value[key] = without_nulls(item)
    end
  end
  if value ~= vim.NIL then
    return value
  end
end

---@return boolean cancelled whether a request was in flight
function M.cancel(buf, lane)
  local key = buf .. lane
  local request = pending[key]
  pending[key] = nil
  if not (request and request.id) or request.client:is_stopped() then
    return false
  end
  request.client:cancel_request(request.id)
  return true
end

--- `done` is also told whether the text changed while the server worked.
---@param done fun(failure: lsp.ResponseError?, result: any, outdated: boolean)
function M.request(buf, lane, method, params, done)
  M.cancel(buf, lane)
  local client = M.client(buf)
  if not client then
    return
  end
  local key, request, version = buf .. lane, { client = client }, M.version(buf)
  pending[key] = request
  request.id = select(2, client:request(method, params, function(failure, result)
    if pending[key] == request then
      pending[key] = nil
      if vim.api.nvim_buf_is_loaded(buf) then
        done(without_nulls(failure), without_nulls(result), version ~= M.version(buf))
      end
    end
  end, buf))
end

--- For completion, which must answer before it returns. A failure or a slow reply gives nil.
function M.request_now(buf, method, params, milliseconds)
  local client = M.client(buf)
  local reply = client and client:request_sync(method, params, milliseconds, buf)
  return reply and without_nulls(reply.result) or nil
end

--- `params`, with the buffer as their document.
function M.about(buf, params)
  return vim.tbl_extend("error", { textDocument = { uri = vim.uri_from_bufnr(buf) } }, params or {})
end

--- Runs one of the server's commands on a puzzle.
function M.execute(buf, lane, command, argument, done)
  argument = vim.tbl_extend("error", { uri = vim.uri_from_bufnr(buf) }, argument)
  M.request(buf, lane, "workspace/executeCommand", { command = command, arguments = { argument } }, done)
end

return M
