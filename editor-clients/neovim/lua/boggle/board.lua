-- Draws on the tiles where they are written. A buffer shows one path at a time.
local positions = require("boggle.positions")
local server = require("boggle.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("boggle.path")

-- Above this many tiles, only the columns that a path crosses make room for its numbers.
local SMALL_BOARD = 1024

local function paint(buf, range, group)
  local from, to = positions.from_server(buf, range.start), positions.from_server(buf, range["end"])
  vim.api.nvim_buf_set_extmark(buf, namespace, from[1], from[2], { end_row = to[1], end_col = to[2], hl_group = group })
end

local function write_after(buf, range, text)
  local row, column = unpack(positions.from_server(buf, range["end"]))
  vim.api.nvim_buf_set_extmark(buf, namespace, row, column, {
    virt_text = { { text, "BogglePathNumber" } },
    virt_text_pos = "inline",
  })
end

local function step_colour(step)
  return step == 1 and "BogglePathStart" or "BogglePath"
end

function M.clear(buf)
  if vim.api.nvim_buf_is_loaded(buf) then
    vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
    vim.b[buf].boggle_numbered = nil
  end
end

function M.is_numbered(buf)
  return vim.b[buf].boggle_numbered == true
end

--- Colours a path and its word without moving any text, so it can follow the cursor.
---@param tiles lsp.Range[]
---@param word lsp.Range
function M.highlight(buf, tiles, word)
  M.clear(buf)
  for step, range in ipairs(tiles) do
    paint(buf, range, step_colour(step))
  end
  paint(buf, word, "BoggleWord")
end

--- Colours a path and numbers its tiles. The other tiles get blanks as wide, which keeps the columns straight.
---@param puzzle boggle.Puzzle
---@param path integer[]
---@param options? {longest: integer?, rejected: integer?} the longest of the paths that will be shown in turn, so that
--- the board keeps one width; and a tile that was tried in vain
function M.number(puzzle, path, options)
  local buf, ranges = puzzle.buf, puzzle.tileRanges
  options = options or {}
  M.clear(buf)
  if puzzle.version ~= server.version(buf) or #ranges == 0 then
    return
  end
  -- A highlight that is still on its way was asked for earlier than this.
  server.cancel(buf, "highlight")
  vim.b[buf].boggle_numbered = true

  local width, digits = #puzzle.board[1], #tostring(options.longest or #path)
  local steps, crossed = {}, {}
  for step, tile in ipairs(path) do
    steps[tile], crossed[tile % width] = step, true
    if tile ~= options.rejected then
      paint(buf, ranges[tile + 1], step_colour(step))
    end
  end
  if options.rejected then
    paint(buf, ranges[options.rejected + 1], "BoggleRejected")
  end
  for tile = 0, #ranges - 1 do
    if #ranges <= SMALL_BOARD or crossed[tile % width] then
      local number = tostring(steps[tile] or "")
      write_after(buf, ranges[tile + 1], number .. (" "):rep(digits - #number))
    end
  end
end

--- Scrolls a window to a path, or to the board where the path is empty, unless it is in sight already.
---@param puzzle boggle.Puzzle
function M.reveal(puzzle, path, win)
  if puzzle.version ~= server.version(puzzle.buf) or #puzzle.tileRanges == 0 then
    return
  end
  local first, last = math.huge, 0
  for _, tile in ipairs(#path > 0 and path or { 0 }) do
    local line = puzzle.tileRanges[tile + 1].start.line + 1
    first, last = math.min(first, line), math.max(last, line)
  end
  vim.api.nvim_win_call(win, function()
    if first < vim.fn.line("w0") or last > vim.fn.line("w$") then
      vim.api.nvim_win_set_cursor(win, { math.floor((first + last) / 2), 0 })
      vim.cmd("normal! zz")
    end
  end)
end

return M
