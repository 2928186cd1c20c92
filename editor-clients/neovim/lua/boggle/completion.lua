-- Completion on the :Boggle command line.
local arguments = require("boggle.arguments")
local command = require("boggle.command")
local positions = require("boggle.positions")
local server = require("boggle.server")
local spoilers = require("boggle.spoilers")
local values = require("boggle.values")

local M = {}

-- Neovim is frozen while completion waits.
local PATIENCE_MS = 2000

--- The puzzle's own words, even those with no path, and then the others on its board unless they are hidden.
local function words_of_puzzle(subject)
  local function ask(method, params)
    return server.request_now(subject.buf, method, server.about(subject.buf, params), PATIENCE_MS) or {}
  end
  local index = ask("boggle/locate", { position = positions.to_server(subject.buf, subject.place) }).index
  if not index then
    return {}
  end
  local entries = ask("boggle/check", { index = index }).candidates or {}
  if spoilers.may_suggest_words(subject.buf) then
    vim.list_extend(entries, ask("boggle/solve", { index = index, paths = false }).words or {})
  end
  local words, seen = {}, {}
  for _, entry in ipairs(entries) do
    if not seen[entry.word] and entry.reason ~= "invalid-word" then
      seen[entry.word] = true
      table.insert(words, entry.word)
    end
  end
  return words
end

local function offers(lead, earlier)
  if #earlier == 0 then
    return arguments.names(arguments.SUBCOMMANDS)
  end
  local subcommand = arguments.SUBCOMMANDS[earlier[1]]
  if not subcommand then
    return {}
  end
  local subject = command.subject()
  local options = arguments.options(subject.buf, earlier[1]) or {}
  local key = lead:match("^([^=]+)=")
  if key then
    return vim.tbl_map(function(value)
      return key .. "=" .. value
    end, options[key] and values.choices(options[key]) or {})
  end
  local call = arguments.parse(subject.buf, earlier) or { plain = {}, options = {} }
  local found = {}
  if #call.plain < subcommand.most then
    vim.list_extend(found, subcommand.choices or words_of_puzzle(subject))
  end
  for _, name in ipairs(arguments.names(options)) do
    if call.options[name] == nil then
      table.insert(found, name .. "=")
    end
  end
  return found
end

---@param lead string the argument being typed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  -- Modifiers such as :silent may come first, and the command's name may be cut short.
  local after_name = line:sub(1, #line - #lead):match("%f[%w]B%a*%s+(.*)$") or ""
  local prefix = vim.fn.toupper(lead)
  return vim.tbl_filter(function(offer)
    return vim.startswith(vim.fn.toupper(offer), prefix)
  end, offers(lead, vim.split(after_name, "%s+", { trimempty = true })))
end

return M
