-- :Boggle solve, every word on the board.
local lists = require("boggle.list")
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")

local function add_word(list, row)
  if not row.word then
    return
  end
  lists.edit(list, "add " .. row.word, "boggle.addWord", { tiles = row.path }, function(result)
    if result.listed then
      messages.say(("%s is listed under %s already."):format(result.word, result.list.label))
    elseif result.applied then
      messages.say(("Added %s to %s."):format(result.word, result.list.label))
    elseif result.message then
      messages.warn(result.message)
    end
  end)
end

--- Stable, so that words with equal points stay in the server's alphabetical order.
local function by_points(words)
  local rank = {}
  for index, entry in ipairs(words) do
    rank[entry] = index
  end
  table.sort(words, function(a, b)
    return a.points > b.points or (a.points == b.points and rank[a] < rank[b])
  end)
end

---@return boggle.View
return function(options)
  local params = vim.deepcopy(options)
  params.sort = nil
  return {
    method = "boggle/solve",
    params = params,
    keys = { { "a", "add to file", add_word } },
    present = function(result, puzzle)
      if options.sort == "points" then
        by_points(result.words)
      end
      local rows, width = {}, messages.word_width(result.words)
      for index, entry in ipairs(result.words) do
        local rare = entry.common == false and "  rare" or ""
        local text = ("%s %4d%s"):format(messages.padded(entry.word, width), entry.points, rare)
        rows[index] = { text = text, word = entry.word, path = entry.witnessTileIndices }
      end
      local totals = messages.counted(result.wordCount, "word") .. " · " .. messages.counted(result.score, "pt")
      return puzzles.label(puzzle) .. totals, #rows > 0 and rows or { { text = "No word is on this board." } }
    end,
  }
end
