-- Between Neovim's byte columns and the negotiated encoding. That is UTF-8 unless the user's capabilities say else.
local server = require("boggle.server")

local M = {}

---@alias boggle.Place [integer, integer] a row and a byte column, both from 0

local function line_and_encoding(buf, row)
  local client = server.client(buf)
  return vim.api.nvim_buf_get_lines(buf, row, row + 1, false)[1] or "", client and client.offset_encoding or "utf-8"
end

---@return boggle.Place
function M.cursor()
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  -- The row is 0 while the commands of `nvim +command` run.
  return { math.max(row - 1, 0), column }
end

---@param place boggle.Place
---@return lsp.Position
function M.to_server(buf, place)
  local line, encoding = line_and_encoding(buf, place[1])
  return { line = place[1], character = vim.str_utfindex(line, encoding, math.min(place[2], #line), false) }
end

---@param position lsp.Position
---@return boggle.Place
function M.from_server(buf, position)
  local line, encoding = line_and_encoding(buf, position.line)
  return { position.line, math.min(vim.str_byteindex(line, encoding, position.character, false), #line) }
end

--- Sets an extmark over one of the server's ranges.
---@param range lsp.Range
function M.mark_range(buf, namespace, range, look)
  local from, to = M.from_server(buf, range.start), M.from_server(buf, range["end"])
  local extent = { end_row = to[1], end_col = to[2] }
  vim.api.nvim_buf_set_extmark(buf, namespace, from[1], from[2], vim.tbl_extend("error", look, extent))
end

--- Shows text within a line. Of two texts at one position, that of the higher priority comes second.
---@param position lsp.Position
---@param pieces [string, string][] each with its highlight group
---@param priority? integer
function M.mark_text(buf, namespace, position, pieces, priority)
  local row, column = unpack(M.from_server(buf, position))
  local look = { virt_text = pieces, virt_text_pos = "inline", priority = priority }
  vim.api.nvim_buf_set_extmark(buf, namespace, row, column, look)
end

return M
