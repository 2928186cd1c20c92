-- :Boggle witness, a word's best path on the board or its first few in a list.
local board = require("boggle.board")
local list = require("boggle.list")
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")

local M = {}

local function spelled(puzzle, path)
  local tiles = vim.tbl_map(function(tile)
    return ("%s(%d,%d)"):format(puzzles.tile(puzzle, tile))
  end, path)
  return table.concat(tiles, " ")
end

local function paths_view(params)
  local word = params.word
  return {
    method = "boggle/witness",
    params = params,
    present = function(result, puzzle)
      local rows = vim.tbl_map(function(path)
        return { text = spelled(puzzle, path), word = word, path = path }
      end, result.paths)
      local count = (result.more and "first " or "") .. messages.counted(#rows, "path")
      local title = ("%s: %s"):format(puzzles.spelling(puzzle, word), count)
      return title, result.found and rows or { { text = "No path spells it." } }
    end,
  }
end

function M.show(buf, place, word, options)
  local params = vim.tbl_extend("error", options, { word = word })
  if options.limit then
    return list.open(buf, place, paths_view(params))
  end
  puzzles.ask(buf, "command", puzzles.at(place), "boggle/witness", params, function(failure, result, puzzle)
    board.clear(buf)
    if failure then
      messages.fail(messages.of_failure(failure))
    elseif result.found then
      local path = puzzles.shown_path(result)
      local worth = result.points and (" (%s)"):format(messages.counted(result.points, "pt")) or ""
      board.number(puzzle, path)
      -- The board may be scrolled out of sight, and the cursor should stay on the word.
      messages.status(("%s%s: %s"):format(puzzles.spelling(puzzle, word), worth, spelled(puzzle, path)))
    else
      messages.warn(("%s has no path."):format(puzzles.spelling(puzzle, word)))
    end
  end)
end

return M
