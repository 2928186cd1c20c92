-- Draws values, multipliers and tilings on the boards that are in sight. The lenses say where the boards are.
local labels = require("boggle.labels")
local options = require("boggle.options")
local positions = require("boggle.positions")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("boggle.marks")

-- Neovim would freeze at each edit while it read the places of more tiles than this.
local MOST_TILES = 4096

-- A path is drawn at 4096. It covers the colour of a tile, but not that of the listed word, which is the legend.
local TILE_PRIORITY, WORD_PRIORITY = 200, 4097

---@class boggle.Part the lines of one puzzle
---@field first integer
---@field last integer
---@field board? lsp.Position
---@field words {word: string, range: lsp.Range}[]
---@field asked? boolean whether the server was asked about it, which it is once it has been in sight
---@field puzzle? boggle.Puzzle

--- For each buffer: its parts, the version of the text that they are of, and whether all in sight were asked about.
---@type table<integer, {version: integer, parts: boggle.Part[], complete: boolean}>
local known = {}

---@param lenses lsp.CodeLens[]
---@return boggle.Part[]
local function parts_of(lenses)
  local by_index = {}
  for _, lens in ipairs(lenses) do
    local about, line = lens.command.arguments[1], lens.range.start.line
    local part = by_index[about.index] or { first = line, last = line, words = {} }
    by_index[about.index] = part
    local height, width = lens.command.title:match("^(%d+)×(%d+)")
    if about.word then
      table.insert(part.words, { word = about.word, range = lens.range })
    elseif height and not part.board and height * width <= MOST_TILES then
      part.board, part.last = lens.range.start, math.max(part.last, line + height)
    end
    part.first, part.last = math.min(part.first, line), math.max(part.last, line)
  end
  return vim.tbl_filter(function(part)
    return part.board ~= nil
  end, vim.tbl_values(by_index))
end

local function current_parts(buf)
  return known[buf] and known[buf].version == server.version(buf) and known[buf].parts or nil
end

local function in_sight(buf, part)
  return vim.iter(vim.fn.win_findbuf(buf)):any(function(win)
    local top = vim.fn.line("w0", win) - 1
    return part.last >= top and part.first < top + vim.api.nvim_win_get_height(win)
  end)
end

--- Labels would come and go under the cursor, as each key makes the rows equal or unequal.
---@param puzzle boggle.Puzzle
local function is_being_typed(puzzle)
  if vim.api.nvim_get_current_buf() ~= puzzle.buf or not vim.fn.mode():match("^[iR]") then
    return false
  end
  local row, ranges = positions.cursor()[1], puzzle.tileRanges
  return row >= ranges[1].start.line and row <= ranges[#ranges].start.line + 1
end

local function paint(buf, range, group, priority)
  positions.mark_range(buf, namespace, range, { hl_group = group, priority = priority })
end

---@param part boggle.Part
local function draw_tiling(part)
  local puzzle, by_word = part.puzzle, {}
  for _, placed in ipairs(labels.theme_words(puzzle)) do
    by_word[placed.word] = placed
    for _, tile in ipairs(placed.path) do
      paint(puzzle.buf, puzzle.tileRanges[tile + 1], placed.group, TILE_PRIORITY)
    end
  end
  for _, listed in ipairs(part.words) do
    local placed = by_word[listed.word]
    if placed then
      paint(puzzle.buf, listed.range, placed.group, WORD_PRIORITY)
      if placed.spangram then
        positions.mark_text(puzzle.buf, namespace, listed.range["end"], { { " ★", placed.group } })
      end
    end
  end
end

---@param puzzle boggle.Puzzle
local function draw_labels(puzzle)
  for index, label in ipairs(labels.of_tiles(puzzle)) do
    positions.mark_text(puzzle.buf, namespace, puzzle.tileRanges[index]["end"], label)
  end
end

--- Draws what is known. After an edit the old marks stay until the server has answered, so that they do not flicker.
function M.draw(buf)
  local parts = current_parts(buf)
  if not parts or not known[buf].complete then
    return
  end
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  for _, part in ipairs(parts) do
    if part.puzzle and labels.exist(part.puzzle) then
      draw_tiling(part)
      if not is_being_typed(part.puzzle) then
        draw_labels(part.puzzle)
      end
    end
  end
end

--- Asks about each board that has come into sight, and then draws.
function M.look(buf)
  local parts = current_parts(buf)
  if not parts then
    return
  end
  local part = vim.iter(parts):find(function(other)
    return not other.asked and in_sight(buf, other)
  end)
  if not part then
    if not known[buf].complete then
      known[buf].complete = true
      M.draw(buf)
    end
    return
  end
  known[buf].complete = false
  puzzles.locate_once(buf, "marks", part.board, function(_, puzzle, outdated)
    if not outdated then
      part.asked, part.puzzle = true, puzzle
      M.look(buf)
    end
  end)
end

function M.clear(buf)
  known[buf] = nil
  server.cancel(buf, "marks")
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
end

---@param lenses lsp.CodeLens[] of the text as it is now
function M.update(buf, lenses)
  if not options.marks then
    return M.clear(buf)
  end
  known[buf] = { version = server.version(buf), parts = parts_of(lenses), complete = false }
  M.look(buf)
end

return M
