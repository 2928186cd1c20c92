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

local function buffers_of(client, uri)
  return vim.tbl_filter(function(buf)
    return vim.api.nvim_buf_is_loaded(buf) and (not uri or vim.uri_from_bufnr(buf) == uri)
  end, vim.tbl_keys(client.attached_buffers))
end

--- A document's answers differ though its text is the same, as when its word list has changed on disk.
function M.on_answers_changed(client_id, uri)
  local client = ours(client_id)
  vim.iter(client and buffers_of(client, uri) or {}):each(redraw)
end

--- Redraws whenever the server is told of new text or settings. Neovim's own debounce of didChange sets the pace, and
--- unlike TextChanged it also covers buffers that are not current.
local function on_notify(event)
  local client, method = ours(event.data.client_id), event.data.method
  if not client then
    return
  elseif method == "workspace/didChangeConfiguration" then
    vim.iter(buffers_of(client)):each(redraw)
  elseif method == "textDocument/didChange" or method == "textDocument/didOpen" then
    for _, buf in ipairs(buffers_of(client, event.data.params.textDocument.uri)) do
      require("boggle.board").clear(buf)
      require("boggle.highlights").update(buf)
      redraw(buf)
    end
  end
end

local function buffers_in_sight()
  return vim.tbl_filter(function(buf)
    return vim.bo[buf].filetype == "boggle"
  end, vim.fn.tabpagebuflist())
end

--- Lenses that share a line are laid out to the width of their window.
local function on_resize()
  for _, buf in ipairs(buffers_in_sight()) do
    require("boggle.lenses").update(buf)
  end
end

local function on_attach(event)
  local client = ours(event.data.client_id)
  if client then
    require("boggle.server").check_version(client)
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

--- Neovim 0.11 expands a snippet only where vim.lsp.completion is enabled. The first call for a buffer fixes its
--- options, so this one comes as late as it can, after any call of the user's.
local function on_completion_ending(event)
  local client_id = vim.tbl_get(vim.v.completed_item, "user_data", "nvim", "lsp", "client_id")
  if vim.fn.has("nvim-0.12") == 0 and client_id and ours(client_id) then
    vim.lsp.completion.enable(true, client_id, event.buf)
  end
end

local function on_progress(event)
  local client = ours(event.data.client_id)
  if client then
    require("boggle.progress").show(client, event.data.params)
  end
end

local reported_fault

--- Neovim only writes a line to its log when a server's command is missing.
local function on_filetype()
  local executable = require("boggle.executable")
  local fault = executable.fault()
  if fault and fault ~= reported_fault then
    reported_fault = fault
    vim.schedule(function()
      require("boggle.messages").announce(fault .. " " .. executable.ADVICE, vim.log.levels.WARN)
    end)
  end
end

--- Other boards of a pack may have come into sight.
local function on_scroll()
  for _, buf in ipairs(buffers_in_sight()) do
    require("boggle.marks").look(buf)
  end
end

local function in_boggle_buffer(module, action)
  return function(event)
    if vim.bo[event.buf].filetype == "boggle" then
      require(module)[action](event.buf)
    end
  end
end

function M.listen()
  local group = vim.api.nvim_create_augroup("boggle", { clear = true })
  local function on(names, callback, pattern)
    vim.api.nvim_create_autocmd(names, { group = group, callback = callback, pattern = pattern })
  end
  on("LspNotify", on_notify)
  on("LspAttach", on_attach)
  on("LspDetach", on_detach)
  on("CompleteDonePre", on_completion_ending)
  on("LspProgress", on_progress)
  on({ "WinResized", "BufWinEnter" }, on_resize)
  on("FileType", on_filetype, "boggle")
  on({ "CursorMoved", "CursorMovedI" }, in_boggle_buffer("boggle.highlights", "update"))
  on("BufLeave", in_boggle_buffer("boggle.highlights", "drop"))
  on("WinScrolled", on_scroll)
  on("CursorMovedI", in_boggle_buffer("boggle.marks", "draw"))
  on("ModeChanged", in_boggle_buffer("boggle.marks", "draw"), { "*:[iR]*", "[iR]*:*" })
  on("ColorScheme", require("boggle.colours").define)
end

return M
