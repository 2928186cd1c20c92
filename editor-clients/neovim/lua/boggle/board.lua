-- Draws on the tiles where they are written. A buffer shows one path at a time.
local labels = require("boggle.labels")
local options = require("boggle.options")
local positions = require("boggle.positions")
local server = require("boggle.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("boggle.path")

-- Above this many tiles, only the columns that a path crosses make room for its numbers.
local SMALL_BOARD = 1024

-- In a row with no blanks, the number of a tile must come after the label of the tile before it.
local NUMBER_PRIORITY = 4097

local function paint(buf, range, group)
  positions.mark_range(buf, namespace, range, { hl_group = group })
end

--- After the tile or, where that is the place of its label, before it.
local function write_number(buf, range, number, blanks, is_labelled)
  local text = is_labelled and blanks .. number or number .. blanks
  local position = is_labelled and range.start or range["end"]
  positions.mark_text(buf, namespace, position, { { text, "BogglePathNumber" } }, NUMBER_PRIORITY)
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
---@param look? {longest: integer?, rejected: integer?} the longest of the paths that will be shown in turn, so that
--- the board keeps one width; and a tile that was tried in vain
function M.number(puzzle, path, look)
  local buf, ranges = puzzle.buf, puzzle.tileRanges
  look = look or {}
  M.clear(buf)
  if puzzle.version ~= server.version(buf) or #ranges == 0 then
    return
  end
  -- A highlight that is still on its way was asked for earlier than this.
  server.cancel(buf, "highlight")
  vim.b[buf].boggle_numbered = true

  local width, digits = #puzzle.board[1], #tostring(look.longest or #path)
  local steps, crossed = {}, {}
  for step, tile in ipairs(path) do
    steps[tile], crossed[tile % width] = step, true
    if tile ~= look.rejected then
      paint(buf, ranges[tile + 1], step_colour(step))
    end
  end
  if look.rejected then
    paint(buf, ranges[look.rejected + 1], "BoggleRejected")
  end
  local is_labelled = options.marks and labels.exist(puzzle)
  for tile = 0, #ranges - 1 do
    if #ranges <= SMALL_BOARD or crossed[tile % width] then
      local number = tostring(steps[tile] or "")
      write_number(buf, ranges[tile + 1], number, (" "):rep(digits - #number), is_labelled)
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
