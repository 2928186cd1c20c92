-- Applies the server's edits: each as one step of undo, and never over newer typing.
local messages = require("boggle.messages")
local server = require("boggle.server")

local M = {}

--- Neovim closes an undo step when a key is typed, and none need be typed between two edits. See :help undo-break.
local function break_undo(buf)
  vim.api.nvim_buf_call(buf, function()
    vim.cmd("let &g:undolevels = &g:undolevels")
  end)
end

--- Neovim checks versions too, but it lets version 0 through, and tells the server that a skipped edit was made.
local function obstacle(buf, version)
  if not vim.api.nvim_buf_is_loaded(buf) or (type(version) == "number" and version ~= server.version(buf)) then
    return "The text changed meanwhile, so it was left as it is."
  elseif not vim.bo[buf].modifiable then
    return "The buffer cannot be changed: 'modifiable' is off."
  end
end

--- Neovim takes the final line break of text that is added after the last line for one more, empty line.
---@param edits lsp.TextEdit[]
local function trim_final_break(buf, edits)
  local appended = vim.iter(edits):rfind(function(edit)
    return edit.range.start.line >= vim.api.nvim_buf_line_count(buf)
  end)
  if appended then
    appended.newText = appended.newText:gsub("\r?\n$", "")
  end
end

---@param edit lsp.WorkspaceEdit
---@return lsp.ApplyWorkspaceEditResult
function M.apply(edit, client_id)
  local buffers = {}
  for _, change in ipairs(edit.documentChanges or {}) do
    local buf = vim.uri_to_bufnr(change.textDocument.uri)
    local reason = obstacle(buf, change.textDocument.version)
    if reason then
      messages.warn(reason)
      return { applied = false, failureReason = reason }
    end
    trim_final_break(buf, change.edits)
    table.insert(buffers, buf)
  end
  vim.iter(buffers):each(break_undo)
  vim.lsp.util.apply_workspace_edit(edit, assert(vim.lsp.get_client_by_id(client_id)).offset_encoding)
  vim.iter(buffers):each(break_undo)
  return { applied = true }
end

return M
