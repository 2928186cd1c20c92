-- The server's questions, such as its offer of the closest board when a search has run out of time.
local messages = require("boggle.messages")

local M = {}

--- A prompt takes the next keys, so it must not open in the middle of typing.
local function when_idle(callback)
  vim.api.nvim_create_autocmd("SafeState", {
    callback = function()
      if vim.fn.mode(true) == "n" then
        vim.schedule(callback)
        return true
      end
    end,
  })
end

local function title_of(action)
  return messages.one_line(action.title)
end

--- Waits for the user's choice. Neovim runs the handler of a server's request in a coroutine.
---@param params lsp.ShowMessageRequestParams
---@return lsp.MessageActionItem|vim.NIL
function M.ask(params)
  if type(params.actions) ~= "table" or #params.actions == 0 then
    messages.relay(params)
    return vim.NIL
  end
  local handler = coroutine.running()
  local prompt = "Boggle: " .. messages.one_line(params.message)
  local look = { kind = "lsp_message", prompt = prompt, format_item = title_of }
  local answer = vim.schedule_wrap(function(choice)
    coroutine.resume(handler, choice or vim.NIL)
  end)
  when_idle(function()
    -- CTRL-C at the built-in prompt raises an error, and means no.
    local asked, reason = pcall(vim.ui.select, params.actions, look, answer)
    if not asked then
      answer(nil)
      assert(tostring(reason):find("Keyboard interrupt"), reason)
    end
  end)
  return coroutine.yield()
end

return M
