-- What may follow :Boggle, and how it is read. Ranges and the names of dice sets are the server's to judge.
local M = {}

-- Neovim may write a longer number to JSON rounded, and a seed must arrive exactly.
local MOST_DIGITS = 14

local function whole(text)
  local fits = text:match("^%d+$") and #text <= MOST_DIGITS
  return fits and tonumber(text) or nil, ("a whole number of up to %d digits"):format(MOST_DIGITS)
end

local function seconds(text)
  return text:match("^%d*%.?%d+$") and #text <= MOST_DIGITS and tonumber(text) or nil, "a number of seconds"
end

local function flag(text)
  return ({ ["true"] = true, ["false"] = false })[text], "true or false"
end

local function words(text)
  return text ~= "" and vim.split(text, ",", { trimempty = true }) or nil, "words with commas between them"
end

local function dice(text)
  return text:find(",") and words(text) or (text ~= "" and text or nil), "a set's name, or dice split by commas"
end

local function one_of(...)
  local values = { ... }
  local function read(text)
    return vim.list_contains(values, text) and text or nil, table.concat(values, " or ")
  end
  return { read = read, values = values }
end

--- `most` bounds the plain arguments. They are `choices` where those are given, and else words.
M.SUBCOMMANDS = {
  solve = { most = 0, options = { sort = one_of("word", "points") } },
  check = { most = math.huge, options = {} },
  witness = { most = 1, options = { limit = { read = whole } } },
  trace = { most = 1, options = { order = one_of("row-major", "down-up-right-left"), maxSteps = { read = whole } } },
  generate = {
    most = 1,
    choices = { "fill", "roll" },
    options = {
      avoid = { read = words },
      dice = { read = dice, values = { "big", "classic", "french", "master", "new", "super-big" } },
      maximize = one_of("score", "words"),
      maxScore = { read = whole },
      maxWords = { read = whole },
      minScore = { read = whole },
      minWords = { read = whole },
      seed = { read = whole },
      threads = { read = whole },
      timeLimit = { read = seconds },
      useEveryTile = { read = flag, values = { "true", "false" } },
      words = { read = words },
    },
  },
  cancel = { most = 0, options = {} },
  clear = { most = 0, options = {} },
}

---@return string[]
function M.names(named)
  local names = vim.tbl_keys(named)
  table.sort(names)
  return names
end

local function read_option(name, key, text, options)
  local known = M.SUBCOMMANDS[name].options
  if not known[key] then
    local offered = next(known) and ("It has %s."):format(table.concat(M.names(known), ", ")) or "It has none."
    return ("%s has no option %s. %s"):format(name, key, offered)
  end
  local value, wanted = known[key].read(text)
  if value == nil then
    return ('%s must be %s, not "%s".'):format(key, wanted, text)
  end
  options[key] = value
end

local function read_plain(name, text, plain)
  local subcommand = M.SUBCOMMANDS[name]
  if #plain == subcommand.most then
    return ('"%s" is one argument too many for %s.'):format(text, name)
  elseif subcommand.choices and not vim.list_contains(subcommand.choices, text) then
    return ('%s takes %s, not "%s".'):format(name, table.concat(subcommand.choices, " or "), text)
  end
  table.insert(plain, text)
end

---@param given string[]
---@return {name: string, plain: string[], options: table}? call
---@return string? fault
function M.parse(given)
  local call = { name = given[1] or "solve", plain = {}, options = {} }
  if not M.SUBCOMMANDS[call.name] then
    local offered = table.concat(M.names(M.SUBCOMMANDS), ", ")
    return nil, ("There is no subcommand %s. There are %s."):format(call.name, offered)
  end
  for index = 2, #given do
    local key, text = given[index]:match("^([^=]+)=(.*)$")
    local fault
    if key then
      fault = read_option(call.name, key, text, call.options)
    else
      fault = read_plain(call.name, given[index], call.plain)
    end
    if fault then
      return nil, fault
    end
  end
  return call
end

return M
