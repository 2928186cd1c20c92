-- :Boggle generate and :Boggle refill. The server makes the board and sends the edit, which boggle.edits applies.
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")

local M = {}

local WORDING = {
  fill = { "Filling the ? tiles…", "Filled the ? tiles." },
  make = { "Making a board for the words…", "Made a board for the words." },
  refill = { "Filling the board again…", "Filled the board again." },
  roll = { "Rolling a new board…", "Rolled a new board." },
}

--- What a bare :Boggle generate does. A roll ignores the listed words, so it is the last resort.
---@param puzzle boggle.Puzzle
---@param use fun(action: string)
local function choose_action(puzzle, options, use)
  if vim.iter(puzzle.board):flatten():find("?") then
    return use("fill")
  elseif #puzzle.board > 0 then
    return use(puzzle.tiling and not options.size and "refill" or "roll")
  end
  -- The server offers to fill a puzzle with no board if it has words to lay.
  local params = server.about(puzzle.buf, {
    range = { start = puzzle.position, ["end"] = puzzle.position },
    context = { only = { "source.fill" }, diagnostics = {} },
  })
  server.request(puzzle.buf, "generate", "textDocument/codeAction", params, function(_, offered)
    use(#(offered or {}) > 0 and "fill" or "roll")
  end)
end

---@param puzzle boggle.Puzzle
local function execute(puzzle, action, options)
  local doing, done = unpack(WORDING[action == "fill" and #puzzle.board == 0 and "make" or action])
  local argument = vim.tbl_extend("error", options, { position = puzzle.position })
  local started = vim.uv.now()
  messages.status(doing)
  server.execute(puzzle.buf, "generate", "boggle." .. action, argument, function(failure, result)
    -- Whoever declined to make the edit has said why, and a remark on the new board must not be written over.
    if failure then
      messages.fail(messages.of_failure(failure))
    elseif result.applied and not messages.said_since(started) then
      messages.say(done)
    end
  end)
end

---@param action? "fill"|"refill"|"roll"
---@param options table further params of boggle/generate
function M.run(buf, place, action, options)
  puzzles.locate(buf, "generate", puzzles.at(place), function(lost, puzzle)
    if lost then
      messages.fail(messages.of_failure(lost))
    elseif action then
      execute(puzzle, action, options)
    else
      choose_action(puzzle, options, function(chosen)
        execute(puzzle, chosen, options)
      end)
    end
  end)
end

return M
