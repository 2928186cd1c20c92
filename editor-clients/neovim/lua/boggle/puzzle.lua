-- Asks about the puzzle at a place in a buffer, which in a pack is one of several.
local positions = require("boggle.positions")
local server = require("boggle.server")

local M = {}

---@class boggle.Puzzle the result of boggle/locate, and the text it is true of
---@field buf integer
---@field version integer
---@field position lsp.Position
---@field index integer
---@field puzzleCount integer
---@field title? string
---@field word? string
---@field spellings table<string, string>
---@field list {kind: string, player: string?, label: string} the list of words that the position is in
---@field board string[][]
---@field tileRanges lsp.Range[]
---@field values string[] for each tile, or empty where points do not follow the path
---@field multipliers string[] for each tile, or empty where the board has none
---@field tiling? {holds: boolean?, words: {word: string, path: integer[], spangram: boolean}[], leftOver: integer[]}

--- A `where` for a place that does not follow edits.
---@param place boggle.Place
function M.at(place)
  return function()
    return place
  end
end

---@param position lsp.Position
---@param done fun(failure: lsp.ResponseError?, puzzle: boggle.Puzzle?, outdated: boolean)
function M.locate_once(buf, lane, position, done)
  local asked = { buf = buf, version = server.version(buf), position = position }
  local params = server.about(buf, { position = position })
  server.request(buf, lane, "boggle/locate", params, function(failure, puzzle, outdated)
    done(failure, puzzle and vim.tbl_extend("force", puzzle, asked), outdated)
  end)
end

---@param where fun(): boggle.Place called again if the text changes before the reply comes
---@param done fun(failure: lsp.ResponseError?, puzzle: boggle.Puzzle?)
function M.locate(buf, lane, where, done)
  M.locate_once(buf, lane, positions.to_server(buf, where()), function(failure, puzzle, outdated)
    if outdated then
      return M.locate(buf, lane, where, done)
    end
    done(failure, puzzle)
  end)
end

--- The result and the puzzle that `done` gets are both of the text as it is then.
---@param params table|fun(puzzle: boggle.Puzzle): table
---@param done fun(failure: lsp.ResponseError?, result: table?, puzzle: boggle.Puzzle?)
function M.ask(buf, lane, where, method, params, done)
  M.locate(buf, lane, where, function(lost, puzzle)
    if not puzzle then
      return done(lost)
    end
    local given = type(params) == "function" and params(puzzle) or params
    local whole = server.about(buf, vim.tbl_extend("error", given, { index = puzzle.index }))
    server.request(buf, lane, method, whole, function(failure, result, outdated)
      if outdated then
        return M.ask(buf, lane, where, method, params, done)
      end
      done(failure, result, puzzle)
    end)
  end)
end

--- A tile's letters, and its row and column counted from 1.
---@param puzzle boggle.Puzzle
function M.tile(puzzle, tile)
  local width = #puzzle.board[1]
  local row, column = math.floor(tile / width) + 1, tile % width + 1
  return puzzle.board[row][column], row, column
end

--- A word as the file spells it, where that has spaces, signs or accents.
---@param puzzle? boggle.Puzzle
function M.spelling(puzzle, word)
  return puzzle and puzzle.spellings[word] or word
end

--- The width of a column of the entries' spellings. One very long word should not push the rest out of sight.
---@param puzzle? boggle.Puzzle
function M.word_width(puzzle, entries)
  local width = 0
  for _, entry in ipairs(entries) do
    width = math.max(width, vim.api.nvim_strwidth(M.spelling(puzzle, entry.word)))
  end
  return math.min(width, 20)
end

--- The path to show for a word of a result: that of its points or its tiling, where it has one.
---@return integer[]?
function M.shown_path(entry)
  return entry.bestPath or entry.witnessTileIndices
end

--- "Sunday: ", or nothing where there is one puzzle and it has no title.
---@param puzzle boggle.Puzzle
function M.label(puzzle)
  if puzzle.title and puzzle.title ~= "" then
    return vim.fn.strcharpart(puzzle.title, 0, 20) .. (vim.fn.strchars(puzzle.title) > 20 and "…: " or ": ")
  end
  return puzzle.puzzleCount > 1 and ("Puzzle %d: "):format(puzzle.index + 1) or ""
end

return M
