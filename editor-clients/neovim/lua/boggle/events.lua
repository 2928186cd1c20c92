-- Keeps what is drawn in step with the text, the cursor and the server. Other modules load when first needed, since
-- this one is read at every start of Neovim.
local M = {}

local function ours(client_id)
  local client = vim.lsp.get_client_by_id(client_id)
  return client and client.name == "boggle" and client or nil
end

local function redraw(buf)
  require("boggle.lenses").update(buf)
  require("boggle.list").reload(buf)
end

--- The answers may differ though the text is the same: a word list or an option has changed.
function M.refresh(client_id)
  local client = ours(client_id)
  for buf in pairs(client and client.attached_buffers or {}) do
    redraw(buf)
  end
end

--- Neovim's own debounce of didChange sets the pace. Unlike TextChanged, it also covers buffers that are not current.
local function on_notify(event)
  local method = event.data.method
  local client = (method == "textDocument/didChange" or method == "textDocument/didOpen") and ours(event.data.client_id)
  for buf in pairs(client and client.attached_buffers or {}) do
    if vim.api.nvim_buf_is_loaded(buf) and vim.uri_from_bufnr(buf) == event.data.params.textDocument.uri then
      require("boggle.board").clear(buf)
      require("boggle.highlights").update(buf)
      redraw(buf)
    end
  end
end

local function on_detach(event)
  if ours(event.data.client_id) then
    require("boggle.lenses").clear(event.buf)
    require("boggle.board").clear(event.buf)
    -- Windows may not be closed while a buffer is being unloaded.
    vim.schedule(function()
      require("boggle.list").close(event.buf)
    end)
  end
end

local function on_progress(event)
  local report = ours(event.data.client_id) and event.data.params.value
  -- An echo would write over a command that is being typed, such as the one that cancels.
  if report and report.kind == "report" and vim.fn.mode() == "n" then
    require("boggle.messages").status(("%d%% %s"):format(report.percentage or 0, report.message or ""))
  end
end

--- Neovim only writes a line to its log when a server's command is missing.
local function on_filetype()
  local executable = require("boggle.executable")
  local fault = executable.fault()
  if fault then
    vim.schedule(function()
      vim.notify_once(("Boggle: %s %s"):format(fault, executable.ADVICE), vim.log.levels.WARN)
    end)
  end
end

local function in_boggle_buffer(action)
  return function(event)
    if vim.bo[event.buf].filetype == "boggle" then
      require("boggle.highlights")[action](event.buf)
    end
  end
end

function M.listen()
  local group = vim.api.nvim_create_augroup("boggle", { clear = true })
  local function on(names, callback, pattern)
    vim.api.nvim_create_autocmd(names, { group = group, callback = callback, pattern = pattern })
  end
  on("LspNotify", on_notify)
  on("LspDetach", on_detach)
  on("LspProgress", on_progress)
  on("FileType", on_filetype, "boggle")
  on({ "CursorMoved", "CursorMovedI" }, in_boggle_buffer("update"))
  on("BufLeave", in_boggle_buffer("drop"))
end

return M
