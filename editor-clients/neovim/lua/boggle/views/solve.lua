-- :Boggle solve, every word on the board.
local lists = require("boggle.list")
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")

local NEXT_FILTER = { all = "required", required = "bonus", bonus = "all" }

local function add_word(list, row)
  if not row.word then
    return
  end
  lists.edit(list, "add " .. row.word, "boggle.addWord", { tiles = row.path, word = row.word }, function(result)
    if result.listed then
      messages.say(("%s is listed under %s already."):format(result.word, result.list.label))
    elseif result.applied then
      messages.say(("Added %s to %s."):format(result.word, result.list.label))
    elseif result.message then
      messages.warn(result.message)
    end
  end)
end

--- Makes a required word a bonus word, and the other way round.
local function move_word(list, row)
  if not row.word then
    return
  end
  lists.edit(list, "move " .. row.word, "boggle.setBonus", { word = row.word, bonus = not row.bonus }, function(result)
    if result.applied then
      messages.say(("%s is now a %s word."):format(result.word, result.bonus and "bonus" or "required"))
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

local function word_row(puzzle, entry, width)
  local worth = entry.bonus and "bonus" or tostring(entry.points)
  local remarks = (entry.common == false and "  rare" or "") .. (entry.rude and "  rude" or "")
  return {
    text = ("%s %5s%s"):format(messages.padded(puzzles.spelling(puzzle, entry.word), width), worth, remarks),
    word = entry.word,
    path = puzzles.shown_path(entry),
    bonus = entry.bonus,
  }
end

local function totals(result, filter)
  local score = messages.counted(result.score, "pt")
  if filter == "required" then
    return ("%s · %s"):format(messages.counted(result.wordCount, "required word"), score)
  elseif filter == "bonus" then
    return messages.counted(result.bonusCount, "bonus word")
  end
  local bonus = result.bonusCount > 0 and (" + %d bonus"):format(result.bonusCount) or ""
  return ("%s%s · %s"):format(messages.counted(result.wordCount, "word"), bonus, score)
end

---@return boggle.View
return function(options)
  local params = vim.deepcopy(options)
  params.sort, params.show = nil, nil
  local filter = options.show or "all"
  local has_bonus_words = false

  local function can_filter()
    return has_bonus_words or filter ~= "all"
  end

  local function next_filter(list)
    if not can_filter() then
      return messages.say("This puzzle has no bonus words.")
    end
    filter = has_bonus_words and NEXT_FILTER[filter] or "all"
    vim.api.nvim_win_set_cursor(list.win, { 1, 0 })
    lists.reload(list.source)
  end

  local function passes_filter(entry)
    return filter == "all" or filter == (entry.bonus and "bonus" or "required")
  end

  return {
    method = "boggle/solve",
    params = params,
    keys = {
      { "a", "add", add_word },
      { "b", "bonus", move_word },
      { "f", "filter", next_filter, offered = can_filter },
    },
    present = function(result, puzzle)
      has_bonus_words = result.bonusCount > 0
      local words = vim.tbl_filter(passes_filter, result.words)
      if options.sort == "points" then
        by_points(words)
      end
      local rows, width = {}, puzzles.word_width(puzzle, words)
      for index, entry in ipairs(words) do
        rows[index] = word_row(puzzle, entry, width)
      end
      local nothing = ("No %s is on this board."):format(filter == "all" and "word" or filter .. " word")
      return puzzles.label(puzzle) .. totals(result, filter), #rows > 0 and rows or { { text = nothing } }
    end,
  }
end
