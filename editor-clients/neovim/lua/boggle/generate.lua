-- :Boggle generate. The server makes the board and sends the edit, which boggle.edits applies.
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")

local M = {}

local WORDING = {
  fill = { "Filling the ? tiles…", "Filled the ? tiles." },
  roll = { "Rolling a new board…", "Rolled a new board." },
}

local function has_open_tiles(puzzle)
  return vim.iter(puzzle.board):flatten():find("?") ~= nil
end

---@param action? "fill"|"roll"
---@param options table further params of boggle/generate
function M.run(buf, place, action, options)
  local function where()
    return place
  end
  puzzles.locate(buf, "generate", where, function(lost, puzzle)
    if lost then
      return messages.fail(messages.of_failure(lost))
    end
    action = action or (has_open_tiles(puzzle) and "fill" or "roll")
    local argument = vim.tbl_extend("error", options, { position = puzzle.position })
    messages.status(WORDING[action][1])
    server.execute(buf, "generate", "boggle." .. action, argument, function(failure, result)
      -- Whoever declined to make the edit has said why.
      if failure then
        messages.fail(messages.of_failure(failure))
      elseif result.applied then
        messages.say(WORDING[action][2])
      end
    end)
  end)
end

return M
