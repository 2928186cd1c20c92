-- What setup() was given.

---@class boggle.Options
---@field cmd? string[] the server's command line
---@field settings? table the server's `boggle` section
---@field lenses? boolean
---@field highlights? boolean
---@field marks? boolean

local M = { lenses = true, highlights = true, marks = true }

local TYPES = { cmd = "table", settings = "table", lenses = "boolean", highlights = "boolean", marks = "boolean" }

local function refuse(reason, ...)
  error("boggle.setup(): " .. reason:format(...), 0)
end

---@param given boggle.Options
function M.update(given)
  if type(given) ~= "table" then
    refuse("the options must be a table, not a %s", type(given))
  end
  for name, value in pairs(given) do
    if not TYPES[name] then
      refuse("there is no option %s; there are cmd, settings, lenses, highlights and marks", name)
    elseif type(value) ~= TYPES[name] then
      refuse("%s must be a %s, not a %s", name, TYPES[name], type(value))
    end
  end
  if given.cmd and type(given.cmd[1]) ~= "string" then
    refuse("cmd must be a list that starts with the server's path")
  end

  if given.cmd then
    vim.lsp.config("boggle", { cmd = { vim.fs.normalize(given.cmd[1]), unpack(given.cmd, 2) } })
  end
  if given.settings then
    vim.lsp.config("boggle", { settings = { boggle = given.settings } })
  end
  M.lenses = vim.F.if_nil(given.lenses, M.lenses)
  M.highlights = vim.F.if_nil(given.highlights, M.highlights)
  M.marks = vim.F.if_nil(given.marks, M.marks)
end

return M
