-- :Boggle trace, the steps of the plain search for a word, or of the trie search for all words.
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")

local STEP_MS = 300

local REJECTING = { mismatch = true, pruned = true, reused = true }

local function go_to(list, line)
  vim.api.nvim_win_set_cursor(list.win, { line, 0 })
end

local function changes_path(row)
  return not row.rejected
end

local function finds_word(row)
  return row.found
end

--- An action that goes to the nearest row in a direction that `is_wanted`.
local function skip(direction, is_wanted)
  return function(list)
    for line = vim.fn.line(".") + direction, direction > 0 and #list.rows or 1, direction do
      if is_wanted(list.rows[line]) then
        return go_to(list, line)
      end
    end
  end
end

--- Playing stops at the last step, or when the cursor leaves the list.
local function play_or_pause(list)
  if list.playing then
    list.playing = nil
    return
  end
  local this_run = {}
  local function advance()
    if list.playing ~= this_run then
      return
    elseif vim.api.nvim_get_current_buf() ~= list.buf or vim.fn.line(".") >= #list.rows then
      list.playing = nil
      return
    end
    go_to(list, vim.fn.line(".") + 1)
    vim.defer_fn(advance, STEP_MS)
  end
  list.playing = this_run
  if vim.fn.line(".") == #list.rows then
    go_to(list, 1)
  end
  vim.defer_fn(advance, STEP_MS)
end

local function rows_of(result, word)
  local rows, format = {}, "%" .. #tostring(#result.steps) .. "d %-9s %s"
  for index, step in ipairs(result.steps) do
    rows[index] = {
      text = format:format(index, step.operation, step.message),
      word = word or step.word,
      found = step.operation == "found",
      path = step.visited,
      rejected = REJECTING[step.operation] and step.tile or nil,
    }
  end
  if result.truncated then
    local outcome = result.found and " The whole search finds this path." or " The whole search finds no path."
    local text = "Cut here; maxSteps=N shows more." .. (word and outcome or "")
    table.insert(rows, { text = text, word = word, path = result.witnessTileIndices })
  end
  return rows
end

---@param word? string with none, the trie search is traced
---@return boggle.View
return function(word, options)
  local keys = {
    { "p", "play", play_or_pause },
    { "]]", "skip", skip(1, changes_path) },
    { "[[", "back", skip(-1, changes_path) },
  }
  return {
    method = "boggle/trace",
    params = vim.tbl_extend("error", options, { word = word }),
    keys = vim.list_extend(keys, word and {} or { { "w", "word", skip(1, finds_word) } }),
    present = function(result, puzzle)
      local rows = rows_of(result, word)
      local steps = (result.truncated and "first " or "") .. messages.counted(#result.steps, "step")
      if word then
        local outcome = result.found and "found" or "no path"
        return ("%s: %s · %s"):format(puzzles.spelling(puzzle, word), outcome, steps), rows
      end
      local words = messages.counted(#vim.tbl_filter(finds_word, rows), "word")
      return ("Trie search: %s%s · %s"):format(words, result.truncated and " so far" or "", steps), rows
    end,
  }
end
