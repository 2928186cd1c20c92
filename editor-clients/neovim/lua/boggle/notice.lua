-- A message in a corner of the screen. It takes neither the cursor nor a key.
local M = {}

local READING_MS = 8000
local WIDTH = 76

local window
local shown_at = -math.huge
local texts = {}

local function has_been_read()
  return vim.uv.now() - shown_at > READING_MS
end

local function close()
  if window and vim.api.nvim_win_is_valid(window) then
    -- No window may be closed from the command-line window; the next move tries again.
    return pcall(vim.api.nvim_win_close, window, true)
  end
  return true
end

--- Takes down a notice that starts with this text, since it is no longer true.
function M.withdraw(start)
  local function is_withdrawn(text)
    return vim.startswith(text, start)
  end
  if vim.iter(texts):any(is_withdrawn) then
    texts = {}
    close()
  end
end

--- Shows the text below any that is still being read, until the cursor moves after there was time to read it.
---@param text string
---@param colour string a highlight group
function M.show(text, colour)
  close()
  texts = vim.list_extend(has_been_read() and {} or texts, { text })
  shown_at = vim.uv.now()
  local buf = vim.api.nvim_create_buf(false, true)
  vim.bo[buf].bufhidden = "wipe"
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, texts)
  window = vim.api.nvim_open_win(buf, false, {
    relative = "editor",
    anchor = "SE",
    row = vim.o.lines - vim.o.cmdheight - 1,
    col = vim.o.columns,
    width = math.max(1, math.min(WIDTH, vim.o.columns - 2)),
    height = 1,
    style = "minimal",
    border = "rounded",
    focusable = false,
    noautocmd = true,
  })
  vim.wo[window].wrap = true
  vim.wo[window].linebreak = true
  vim.wo[window].winhighlight = "NormalFloat:" .. colour
  vim.api.nvim_win_set_height(window, vim.api.nvim_win_text_height(window, {}).all)

  vim.api.nvim_create_autocmd({ "CursorMoved", "CursorMovedI" }, {
    group = vim.api.nvim_create_augroup("boggle.notice", { clear = true }),
    callback = function()
      return has_been_read() and close()
    end,
  })
end

return M
