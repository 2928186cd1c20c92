-- Text for people.
local M = {}

local levels = vim.log.levels

local NOTICE_COLOURS = { [levels.ERROR] = "ErrorMsg", [levels.WARN] = "WarningMsg" }

local READING_MS = 5000
local said_at = -math.huge

--- JSON lets a word or a title hold a line break, which a buffer line or a window bar cannot.
function M.one_line(text)
  return (text:gsub("%c", " "))
end

function M.counted(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

--- Pads by screen cells, which is neither bytes nor characters in most scripts.
function M.padded(text, width)
  return text .. (" "):rep(width - vim.api.nvim_strwidth(text))
end

--- One message of several lines. As separate messages, each would write over the one before it.
---@param lines string[]
function M.report(lines, level)
  said_at = vim.uv.now()
  vim.notify("Boggle: " .. table.concat(vim.tbl_map(M.one_line, lines), "\n"), level)
end

function M.say(text, level)
  M.report({ text }, level or levels.INFO)
end

--- Whether a message was shown after that time of vim.uv.now().
function M.said_since(time)
  return said_at > time
end

function M.warn(text)
  M.say(text, levels.WARN)
end

function M.fail(text)
  M.say(text, levels.ERROR)
end

--- For a fault found while a command runs, where an error that is echoed at once comes with a Lua traceback.
function M.refuse(text)
  vim.schedule(function()
    M.fail(text)
  end)
end

--- Whether vim.notify() is still Neovim's own, which writes in the command line.
local function notifies_in_command_line()
  local source = type(vim.notify) == "function" and debug.getinfo(vim.notify, "S").source or ""
  return source:match("^@?vim[/\\]") ~= nil or vim.startswith(source, "@" .. vim.env.VIMRUNTIME)
end

--- Only what is echoed gets into :messages, so this echoes the line in pieces that fit, and wipes each.
local function add_to_history(line)
  local what_fits = ([[^.\+\%%<%dv]]):format(vim.v.echospace + 1)
  local piece = vim.fn.matchstr(line, what_fits)
  while piece ~= "" and vim.o.cmdheight > 0 do
    vim.cmd.redraw()
    vim.api.nvim_echo({ { piece } }, true, {})
    line = line:sub(#piece + 1)
    piece = vim.fn.matchstr(line, what_fits)
  end
  vim.cmd.redraw()
  vim.api.nvim_echo({ { "" } }, false, {})
end

--- For a message that may come while the user types. In the command line, a long one would raise the hit-enter prompt,
--- which swallows a key, and outside Normal mode any would be written over. Those are shown as a notice.
function M.announce(text, level)
  local line = "Boggle: " .. M.one_line(text)
  local fits = vim.o.cmdheight > 0 and vim.api.nvim_strwidth(line) <= vim.v.echospace and vim.fn.mode() == "n"
  if fits or not notifies_in_command_line() or #vim.api.nvim_list_uis() == 0 then
    return M.say(text, level)
  end
  add_to_history(line)
  require("boggle.notice").show(line, NOTICE_COLOURS[level] or "NormalFloat")
end

---@param params lsp.ShowMessageParams
function M.relay(params)
  M.announce(params.message, ({ levels.ERROR, levels.WARN })[params.type])
end

--- A passing note, cut to fit so that it never raises the hit-enter prompt.
function M.status(text)
  vim.api.nvim_echo({ { vim.fn.strcharpart("Boggle: " .. M.one_line(text), 0, vim.v.echospace) } }, false, {})
end

--- A note on work that nobody asked for. It is dropped while a message may still be being read.
function M.aside(text)
  if vim.uv.now() - said_at > READING_MS then
    M.status(text)
  end
end

--- The server's sentence, with the code that the docs list it under.
---@param failure lsp.ResponseError
function M.of_failure(failure)
  local code = vim.tbl_get(failure, "data", "code")
  return code and ("%s [%s]"):format(failure.message, code) or failure.message
end

return M
