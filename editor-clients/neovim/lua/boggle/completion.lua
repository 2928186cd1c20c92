-- Completion on the :Boggle command line.
local arguments = require("boggle.arguments")
local command = require("boggle.command")
local move = require("boggle.views.move")
local positions = require("boggle.positions")
local puzzles = require("boggle.puzzle")
local schemas = require("boggle.schemas")
local server = require("boggle.server")
local spoilers = require("boggle.spoilers")
local values = require("boggle.values")

local M = {}

-- Neovim is frozen while completion waits.
local PATIENCE_MS = 2000

local function ask(subject, method, params)
  return server.request_now(subject.buf, method, server.about(subject.buf, params), PATIENCE_MS) or {}
end

local function locate(subject)
  return ask(subject, "boggle/locate", { position = positions.to_server(subject.buf, subject.place) })
end

local OFFER = {}

--- The puzzle's own words, even those with no path, and then the others on its board unless they are hidden.
function OFFER.words(subject)
  local index = locate(subject).index
  if not index then
    return {}
  end
  local entries = ask(subject, "boggle/check", { index = index }).candidates or {}
  if spoilers.may_suggest_words(subject.buf) then
    vim.list_extend(entries, ask(subject, "boggle/solve", { index = index, paths = false }).words or {})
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

--- The tiles that may follow those typed so far.
function OFFER.tiles(subject, typed)
  local puzzle = locate(subject)
  local path = puzzle.board and move.path_of(puzzle, typed)
  if not path then
    return {}
  end
  local tiles = #path == 0 and vim.fn.range(#puzzle.tileRanges)
    or ask(subject, "boggle/move", { index = puzzle.index, tiles = path }).next
  return vim.tbl_map(function(tile)
    return ("%d,%d"):format(select(2, puzzles.tile(puzzle, tile)))
  end, tiles or {})
end

function OFFER.games(subject, typed)
  local games = #typed == 0 and ask(subject, "workspace/executeCommand", { command = "boggle.games" }) or {}
  return vim.tbl_map(function(game)
    return game.rules
  end, games)
end

--- The formats and, once one is typed or a name is begun, the files.
function OFFER.export(subject, typed, lead)
  local format = (schemas.params(subject.buf, "boggle/export") or {}).format
  local found = #typed == 0 and format and values.choices(format) or {}
  if #typed > 0 or lead ~= "" then
    for _, name in ipairs(vim.fn.getcompletion(lead, "file")) do
      if vim.endswith(name, "/") or name:match("%.html?$") or name:match("%.svg$") or name:match("%.pdf$") then
        table.insert(found, vim.fn.escape(name, " "))
      end
    end
  end
  return found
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
  local key = lead:match("^([^=/]+)=")
  if key then
    local choices = options[key] and (key == "word" and OFFER.words(subject) or values.choices(options[key]))
    return vim.tbl_map(function(value)
      return key .. "=" .. value
    end, choices or {})
  end
  local call = arguments.parse(subject.buf, earlier) or { plain = {}, options = {} }
  local found = {}
  if #call.plain < subcommand.most then
    vim.list_extend(found, subcommand.choices or OFFER[subcommand.completes or "words"](subject, call.plain, lead))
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
  local after_name = line:sub(1, #line - #lead):match("%f[%w]B%a*!?%s+(.*)$") or ""
  local prefix = vim.fn.toupper(lead)
  -- Files are offered with `~` and variables expanded.
  local is_expanded = lead:match("^[~$]") ~= nil
  return vim.tbl_filter(function(offer)
    return vim.startswith(vim.fn.toupper(offer), prefix) or (is_expanded and vim.startswith(offer, "/"))
  end, offers(lead, vim.fn.split(after_name, [[\\\@<!\s\+]])))
end

return M
