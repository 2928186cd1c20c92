-- What each tile of a board shows beyond its letters: its value, its multiplier, and its place in a tiling.
local colours = require("boggle.colours")
local puzzles = require("boggle.puzzle")
local spoilers = require("boggle.spoilers")

local M = {}

---@alias boggle.Label [string, string][] pieces of text, each with its highlight group

local SUBSCRIPTS = { "₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉" }

-- By the change of row, and then of column.
local ARROWS = { { "↖", "↑", "↗" }, { "←", "·", "→" }, { "↙", "↓", "↘" } }

local function subscript(value)
  return (value:gsub("%d", function(digit)
    return SUBSCRIPTS[digit + 1]
  end))
end

--- The place in ARROWS for a step along one axis. A longer step has gone round the edge of a board that wraps.
local function arrow_index(change)
  if math.abs(change) > 1 then
    return change > 0 and 1 or 3
  end
  return change + 2
end

local function arrow(puzzle, from, to)
  local _, from_row, from_column = puzzles.tile(puzzle, from)
  local _, to_row, to_column = puzzles.tile(puzzle, to)
  return ARROWS[arrow_index(to_row - from_row)][arrow_index(to_column - from_column)]
end

--- The words that tile the board, or those that the server could place. They are answers, so they may be hidden.
---@param puzzle boggle.Puzzle
---@return {word: string, path: integer[], spangram: boolean, group: string}[]
function M.theme_words(puzzle)
  local words, count = {}, 0
  for index, placed in ipairs(puzzle.tiling and not spoilers.hidden(puzzle.buf) and puzzle.tiling.words or {}) do
    count = count + (placed.spangram and 0 or 1)
    local group = placed.spangram and "BoggleSpangram" or colours.of_theme_word(count)
    words[index] = vim.tbl_extend("error", placed, { group = group })
  end
  return words
end

--- Whether any tile may have a label.
---@param puzzle boggle.Puzzle
function M.exist(puzzle)
  return #puzzle.values > 0 or #puzzle.multipliers > 0 or #M.theme_words(puzzle) > 0
end

--- Adds blanks that make the labels of each column equally wide.
---@param labels boggle.Label[]
local function align(labels, width)
  local widths, widest = {}, {}
  for index, label in ipairs(labels) do
    widths[index] = vim.iter(label):fold(0, function(sum, piece)
      return sum + vim.api.nvim_strwidth(piece[1])
    end)
    widest[index % width] = math.max(widest[index % width] or 0, widths[index])
  end
  for index, label in ipairs(labels) do
    table.insert(label, { (" "):rep(widest[index % width] - widths[index]), "BoggleTileValue" })
  end
end

--- A label for each tile. The arrows show a tiling to those who cannot tell its colours apart.
---@param puzzle boggle.Puzzle
---@return boggle.Label[]
function M.of_tiles(puzzle)
  local labels = {}
  for index = 1, #puzzle.tileRanges do
    local multiplier = puzzle.multipliers[index] or ""
    labels[index] = {
      { subscript(puzzle.values[index] or ""), "BoggleTileValue" },
      { multiplier, vim.endswith(multiplier, "W") and "BoggleWordMultiplier" or "BoggleLetterMultiplier" },
    }
  end
  for _, placed in ipairs(M.theme_words(puzzle)) do
    for step, tile in ipairs(placed.path) do
      table.insert(labels[tile + 1], 1, { arrow(puzzle, tile, placed.path[step + 1] or tile), placed.group })
    end
  end
  align(labels, #puzzle.board[1])
  return labels
end

return M
