-- :Boggle new. The server lists the games, and writes the puzzle.
local messages = require("boggle.messages")
local server = require("boggle.server")

local M = {}

local function is_taken(name)
  return vim.uv.fs_lstat(name) ~= nil or vim.fn.bufexists(name) == 1
end

local function free_name()
  local name, number = "puzzle.boggle", 1
  while is_taken(name) do
    number = number + 1
    name = ("puzzle-%d.boggle"):format(number)
  end
  return name
end

--- The server serves only named buffers. This one stays out of sight until it has its puzzle.
local function hidden_buffer(name)
  local buf = vim.fn.bufadd(name)
  vim.fn.bufload(buf)
  vim.bo[buf].filetype = "boggle"
  return buf
end

local function give_up(buf, reason)
  vim.api.nvim_buf_delete(buf, { force = true })
  if reason then
    messages.refuse(reason)
  end
end

local function ask(buf, command, argument, use)
  server.execute(buf, "generate", command, argument, function(failure, result)
    if failure then
      return give_up(buf, messages.of_failure(failure))
    end
    use(result)
  end)
end

local function show(buf, text)
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, vim.split(text, "\n", { trimempty = true }))
  vim.bo[buf].buflisted = true
  if vim.wo.winfixbuf or vim.bo.buftype ~= "" then
    vim.cmd.sbuffer(buf)
  else
    vim.cmd.buffer({ buf, mods = { hide = true } })
  end
end

local function make(buf, game, language, words)
  vim.cmd.redraw() -- wipes the list of games, which would raise the hit-enter prompt
  messages.status("Making the puzzle…")
  ask(buf, "boggle.newPuzzle", { rules = game.rules, language = language, words = words }, function(made)
    show(buf, made.text)
    if game.needsWords and vim.trim(words) == "" then
      vim.cmd.normal({ "G", bang = true })
      messages.say("List the words here, and then run :Boggle generate.")
    elseif #made.messages > 0 then
      messages.announce(table.concat(made.messages, " "), vim.log.levels.WARN)
    else
      messages.say("Made a puzzle. :write saves it.")
    end
  end)
end

local function choose(games, use)
  local function describe(game)
    return ("%s (%s): %s"):format(game.title, game.rules, game.description)
  end
  -- CTRL-C at the built-in prompt raises an error, and means no.
  if not pcall(vim.ui.select, games, { prompt = "Boggle: which game?", format_item = describe }, use) then
    use(nil)
  end
end

--- An argument as an item of a list with commas. A phrase gets back the quotes that it was typed in.
local function as_item(argument)
  local item = argument:gsub(",$", "")
  return item:find(" ") and not item:find('"') and ('"%s"'):format(item) or item
end

---@param given string[] any game, and then any words. One that ends in .boggle names the buffer.
---@param lines string[] those of the command's range, which are a list of words
---@param language? string the code of the words' language
function M.run(given, lines, language)
  local name, words = free_name(), {}
  for _, argument in ipairs(given) do
    if vim.endswith(argument, ".boggle") then
      name = vim.fs.normalize(argument)
    else
      table.insert(words, argument)
    end
  end
  if is_taken(name) then
    return messages.refuse(("%s exists already. Give another name."):format(name))
  end
  local rules = table.remove(words, 1)
  if #words > 0 and #lines > 0 then
    return messages.refuse("Give the words as a range of lines or as arguments, but not both.")
  end
  local list = #words > 0 and table.concat(vim.tbl_map(as_item, words), ", ") or table.concat(lines, "\n")
  local buf = hidden_buffer(name)
  local fault = server.obstacle(buf)
  if fault then
    return give_up(buf, fault)
  end
  ask(buf, "boggle.games", {}, function(games)
    if not rules then
      return choose(games, function(game)
        if not game then
          return give_up(buf)
        end
        make(buf, game, language, list)
      end)
    end
    local names = {}
    for _, game in ipairs(games) do
      if game.rules == rules then
        return make(buf, game, language, list)
      end
      table.insert(names, game.rules)
    end
    give_up(buf, ("There is no game %s. There are %s."):format(rules, table.concat(names, ", ")))
  end)
end

return M
