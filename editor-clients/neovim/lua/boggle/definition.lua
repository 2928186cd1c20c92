-- The meaning of a list's word, in a floating window.
local lists = require("boggle.list")
local messages = require("boggle.messages")
local server = require("boggle.server")

local M = {}

local WIDTH = 60

local function float(text)
  local look = { border = "rounded", max_width = WIDTH }
  local _, win = vim.lsp.util.open_floating_preview({ messages.one_line(text) }, "plaintext", look)
  -- Breaking lines between words may take more of them than Neovim allowed for.
  vim.wo[win].linebreak = true
  vim.api.nvim_win_set_height(win, vim.api.nvim_win_text_height(win, {}).all)
end

---@param list boggle.List
---@param row boggle.Row
function M.show(list, row)
  if not (row.word and list.puzzle) then
    return
  end
  local params = server.about(list.source, { index = list.puzzle.index, words = { row.word }, definitions = true })
  server.request(list.source, "definition", "boggle/check", params, function(failure, result)
    local _, _, word_under_cursor = lists.subject()
    if word_under_cursor ~= row.word then
      return
    elseif failure then
      return messages.fail(messages.of_failure(failure))
    end
    local definition = vim.tbl_get(result, "candidates", 1, "definition")
    if not definition then
      return messages.say(("No definition of %s is known. See :help boggle-definitions."):format(row.word))
    end
    float(definition)
  end)
end

return M
