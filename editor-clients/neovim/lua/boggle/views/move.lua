-- :Boggle move, the verdict on the very tiles that were typed, each as its row and column counted from 1.
local board = require("boggle.board")
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")

local M = {}

local EXAMPLE = "as in :Boggle move 1,1 1,2 2,2"

--- The server numbers tiles row by row, so a column beyond the edge would be taken for a tile of the next row.
---@param puzzle boggle.Puzzle
---@param typed string[]
---@return integer[]? path
---@return string? fault
function M.path_of(puzzle, typed)
  local path, height, width = {}, #puzzle.board, #(puzzle.board[1] or {})
  for step, text in ipairs(typed) do
    local row, column = text:match("^(%d+),(%d+)$")
    if not row then
      return nil, ('A tile is its row and column, %s, not "%s".'):format(EXAMPLE, text)
    end
    row, column = tonumber(row), tonumber(column)
    -- Where the board is malformed, the server says what is wrong with it.
    if height > 0 and (row < 1 or row > height or column < 1 or column > width) then
      return nil, ("There is no tile at %s: the board is %d×%d."):format(text, height, width)
    end
    path[step] = (row - 1) * width + column - 1
  end
  return path
end

local function tell(result)
  if result.reason then
    return messages.warn("✗ " .. (result.explanation or result.reason:gsub("-", " ")))
  end
  local worth = result.bonus and "bonus" or messages.counted(result.points, "pt")
  local remarks = (result.rude and " · rude" or "") .. (result.sum and not result.bonus and " · " .. result.sum or "")
  messages.say(("✓ %s: %s%s"):format(result.word, worth, remarks))
end

---@param typed string[]
function M.show(buf, place, typed, options)
  if #typed == 0 then
    return messages.refuse(("Give each tile's row and column, %s."):format(EXAMPLE))
  end
  puzzles.locate(buf, "command", puzzles.at(place), function(lost, puzzle)
    if lost then
      return messages.fail(messages.of_failure(lost))
    end
    local path, fault = M.path_of(puzzle, typed)
    if not path then
      return messages.fail(fault)
    end
    local params = server.about(buf, vim.tbl_extend("error", options, { index = puzzle.index, tiles = path }))
    server.request(buf, "command", "boggle/move", params, function(failure, result, outdated)
      if outdated then
        M.show(buf, place, typed, options)
      elseif failure then
        messages.fail(messages.of_failure(failure))
      else
        board.number(puzzle, path)
        tell(result)
      end
    end)
  end)
end

return M
