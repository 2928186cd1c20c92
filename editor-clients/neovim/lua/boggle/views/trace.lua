-- :Boggle trace, the steps of the plain search for a word.
local messages = require("boggle.messages")

local STEP_MS = 300

local REJECTING = { mismatch = true, reused = true }

local function go_to(list, line)
  vim.api.nvim_win_set_cursor(list.win, { line, 0 })
end

--- Most steps are mismatches. This goes to the next one that lengthens or shortens the path.
local function skip(direction)
  return function(list)
    for line = vim.fn.line(".") + direction, direction > 0 and #list.rows or 1, direction do
      if not list.rows[line].rejected then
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

local function rows_of(result)
  local rows, format = {}, "%" .. #tostring(#result.steps) .. "d %-9s %s"
  for index, step in ipairs(result.steps) do
    rows[index] = {
      text = format:format(index, step.operation, step.message),
      path = step.visited,
      rejected = REJECTING[step.operation] and step.tile or nil,
    }
  end
  if result.truncated then
    local outcome = result.found and "finds this path" or "finds no path"
    local text = ("Cut here; maxSteps=N shows more. The whole search %s."):format(outcome)
    table.insert(rows, { text = text, path = result.witnessTileIndices })
  end
  return rows
end

---@return boggle.View
return function(word, options)
  return {
    method = "boggle/trace",
    params = vim.tbl_extend("error", options, { word = word }),
    keys = { { "p", "play", play_or_pause }, { "]]", "skip", skip(1) }, { "[[", "back", skip(-1) } },
    present = function(result)
      local steps = (result.truncated and "first " or "") .. messages.counted(#result.steps, "step")
      return ("%s: %s · %s"):format(word, result.found and "found" or "no path", steps), rows_of(result)
    end,
  }
end
