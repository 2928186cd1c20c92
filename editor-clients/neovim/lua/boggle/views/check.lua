-- :Boggle check, the verdict on each candidate.
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")

--- Adds a word's verdict and, below it, any clue and the server's explanation of a failure.
local function add_verdict(rows, puzzle, candidate, width)
  local worth = candidate.bonus and "bonus" or messages.counted(candidate.points, "pt")
  local outcome = candidate.reason and candidate.reason:gsub("-", " ") or worth
  local remarks = (candidate.spangram and "  ★ spangram" or "") .. (candidate.rude and "  rude" or "")
  local word, path = candidate.word, puzzles.shown_path(candidate)
  local mark = candidate.reason and "✗" or "✓"
  local text = ("%s %s  %s%s"):format(mark, messages.padded(puzzles.spelling(puzzle, word), width), outcome, remarks)
  table.insert(rows, { text = text, word = word, path = path })
  if candidate.clue then
    table.insert(rows, { text = "    = " .. candidate.clue, word = word, path = path })
  end
  -- In a game many words are shared, and each has the same sentence.
  if candidate.explanation and candidate.reason ~= "shared" then
    table.insert(rows, { text = "    " .. candidate.explanation, word = word, path = path })
  end
end

--- The words of no player come first, then each player's under a heading.
local function grouped(candidates, players, puzzle)
  local rows, width = {}, puzzles.word_width(puzzle, candidates)
  local function add_words_of(name)
    for _, candidate in ipairs(candidates) do
      if candidate.player == name then
        add_verdict(rows, puzzle, candidate, width)
      end
    end
  end
  add_words_of(nil)
  for _, player in ipairs(players) do
    local score = player.score and messages.counted(player.score, "pt") or "? pts"
    table.insert(rows, { text = ("%s: %s"):format(player.name, score) })
    add_words_of(player.name)
  end
  return rows
end

local function tally(candidates)
  local scoring, bonus = 0, 0
  for _, candidate in ipairs(candidates) do
    if not candidate.reason and candidate.bonus then
      bonus = bonus + 1
    elseif not candidate.reason then
      scoring = scoring + 1
    end
  end
  local beside = bonus > 0 and (" · %d bonus"):format(bonus) or ""
  return ("%d of %s score%s"):format(scoring, messages.counted(#candidates, "word"), beside)
end

local function present_puzzle(result, puzzle)
  local rows = grouped(result.candidates, result.players, puzzle)
  -- A board that waits to be filled has no tiling yet, though its ? tiles would take any words.
  if puzzle.tiling and result.tiling ~= nil then
    local verdict = result.tiling and "✓ The words tile the board." or "✗ The words do not tile the board."
    table.insert(rows, 1, { text = verdict })
  end
  local title = puzzles.label(puzzle) .. tally(result.candidates)
  return title, #rows > 0 and rows or { { text = "This puzzle lists no words." } }
end

--- Words from the command line are not in the file, so they get no heading with a player's total.
local function present_given(result, puzzle)
  local rows, width = {}, puzzles.word_width(puzzle, result.candidates)
  for _, candidate in ipairs(result.candidates) do
    add_verdict(rows, puzzle, candidate, width)
  end
  local player = puzzle.list.player
  return puzzles.label(puzzle) .. tally(result.candidates) .. (player and " for " .. player or ""), rows
end

--- When a search runs out of budget, the other words still have verdicts, but no player has a total.
local function salvage(failure)
  local unsettled = vim.tbl_get(failure, "data", "unsettled")
  if not unsettled then
    return nil
  end
  local rows, players, seen = {}, {}, {}
  for index, word in ipairs(unsettled) do
    rows[index] = { text = ("? %s  search limit reached"):format(word), word = word }
  end
  local settled = failure.data.candidates
  for _, candidate in ipairs(settled) do
    if candidate.player and not seen[candidate.player] then
      seen[candidate.player] = true
      table.insert(players, { name = candidate.player })
    end
  end
  return vim.list_extend(rows, grouped(settled, players))
end

---@param words string[] judged instead of the puzzle's own, as entries of the list that the cursor is in
---@return boggle.View
return function(words, options)
  if #words == 0 then
    return { method = "boggle/check", params = options, present = present_puzzle, salvage = salvage }
  end
  local function params(puzzle)
    return vim.tbl_extend("error", options, { words = words, position = puzzle.position })
  end
  return { method = "boggle/check", params = params, present = present_given, salvage = salvage }
end
