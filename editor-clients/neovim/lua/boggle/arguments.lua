-- What may follow :Boggle, and how it is read. A subcommand's options are the params of its method on the server.
local schemas = require("boggle.schemas")
local values = require("boggle.values")

local M = {}

---@class boggle.Subcommand
---@field most integer how many plain arguments it takes
---@field choices? string[] what those may be
---@field completes? "tiles"|"export"|"games" what those are, where they are neither choices nor words
---@field method? string the method whose params are its options
---@field withheld? string[] the params that would not suit the subcommand
---@field own? table<string, table> the schemas of options that the plugin applies itself, or has choices for

---@type table<string, boggle.Subcommand>
M.SUBCOMMANDS = {
  solve = {
    most = 0,
    method = "boggle/solve",
    withheld = { "paths", "tileUse", "definitions" },
    own = { sort = { enum = { "word", "points" } }, show = { enum = { "all", "required", "bonus" } } },
  },
  check = { most = math.huge, method = "boggle/check", withheld = { "words", "definitions" } },
  witness = { most = 1, method = "boggle/witness", withheld = { "word" } },
  trace = { most = 1, method = "boggle/trace", withheld = { "word" } },
  move = { most = math.huge, completes = "tiles", method = "boggle/move", withheld = { "tiles", "definitions" } },
  generate = {
    most = 1,
    choices = { "fill", "roll" },
    method = "boggle/generate",
    withheld = { "count", "refill" },
    own = { size = { anyOf = { { const = "auto" }, { type = "string" } } } },
  },
  refill = { most = 0, method = "boggle/generate", withheld = { "count", "refill", "size" } },
  export = {
    most = 2,
    completes = "export",
    method = "boggle/export",
    withheld = { "format" },
    own = { puzzles = { enum = { "all", "this" } } },
  },
  new = { most = math.huge, completes = "games", own = { language = { type = "string" } } },
  cancel = { most = 0 },
  clear = { most = 0 },
  install = { most = 0 },
}

-- The buffer and the cursor say which puzzle is meant, and the file holds its rules.
local NEVER_TYPED = { "textDocument", "text", "puzzle", "index", "position", "settings", "workDoneToken" }
local AUDIT_RECORD = { "boardRows", "candidateWord", "callerMinimumWordLetters" }

--- The JSON Schema of each of a subcommand's options, by name. It is nil if the server cannot be asked.
---@return table<string, table>?
function M.options(buf, name)
  local subcommand = M.SUBCOMMANDS[name]
  local params = not subcommand.method and {} or schemas.params(buf, subcommand.method)
  if not params then
    return nil
  end
  local options = vim.tbl_extend("force", params, subcommand.own or {})
  for param in vim.iter({ NEVER_TYPED, AUDIT_RECORD, subcommand.withheld }):flatten() do
    options[param] = nil
  end
  return options
end

---@return string[]
function M.names(named)
  local names = vim.tbl_keys(named)
  table.sort(names)
  return names
end

local function read_option(buf, name, key, text, options)
  local known = M.options(buf, name)
  if not known then
    return "The server did not list its options. :checkhealth boggle tests it."
  elseif not known[key] then
    local offered = next(known) and ("It has %s."):format(table.concat(M.names(known), ", ")) or "It has none."
    return ("%s has no option %s. %s"):format(name, key, offered)
  end
  local is_json = vim.startswith(text, "{")
  local value = values.read(known[key], is_json and text or (text:gsub('"', "")))
  if value == nil then
    return ('%s must be %s, not "%s".'):format(key, values.expected(known[key]), text)
  end
  options[key] = value
end

local function read_plain(name, text, plain)
  local subcommand = M.SUBCOMMANDS[name]
  if #plain == subcommand.most then
    local remedy = (name == "witness" or name == "trace") and " Put a phrase in quotes." or ""
    return ('"%s" is one argument too many for %s.%s'):format(text, name, remedy)
  elseif subcommand.choices and not vim.list_contains(subcommand.choices, text) then
    return ('%s takes %s, not "%s".'):format(name, table.concat(subcommand.choices, " or "), text)
  end
  table.insert(plain, text:match('^"(.+)"$') or text)
end

--- Neovim splits a command at every blank. This joins what stood between quotes, or gives nil if one is left open.
---@param given string[]
---@return string[]?
local function joined_in_quotes(given)
  local joined, is_open = {}, false
  for _, text in ipairs(given) do
    table.insert(joined, is_open and table.remove(joined) .. " " .. text or text)
    local _, quotes = text:gsub('\\"', ""):gsub('"', "")
    is_open = is_open ~= (quotes % 2 == 1)
  end
  return not is_open and joined or nil
end

---@alias boggle.Call {name: string, plain: string[], options: table, bang: boolean?}

---@param given string[] a subcommand and its arguments
---@return boggle.Call? call
---@return string? fault
function M.parse(buf, given)
  local call = { name = given[1], plain = {}, options = {} }
  if not M.SUBCOMMANDS[call.name] then
    local offered = table.concat(M.names(M.SUBCOMMANDS), ", ")
    return nil, ("There is no subcommand %s. There are %s."):format(call.name, offered)
  end
  local joined = joined_in_quotes(vim.list_slice(given, 2))
  if not joined then
    return nil, 'A " is not closed.'
  end
  for _, argument in ipairs(joined) do
    local key, text = argument:match("^([^=/]+)=(.*)$")
    local fault
    if key then
      fault = read_option(buf, call.name, key, text, call.options)
    else
      fault = read_plain(call.name, argument, call.plain)
    end
    if fault then
      return nil, fault
    end
  end
  return call
end

return M
