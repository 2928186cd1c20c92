-- The split that holds a list. It knows lines and keys, and nothing of Boggle.
local messages = require("boggle.messages")

local M = {}

local WIDTH = 52

local LOOK = {
  breakindent = true,
  cursorline = true,
  foldcolumn = "0",
  foldenable = false,
  linebreak = true,
  list = false,
  number = false,
  relativenumber = false,
  signcolumn = "no",
  spell = false,
  winfixwidth = true,
  wrap = true,
}

--- In a bar, % starts an item, and one kind of item runs code.
local function literal(text)
  return (messages.one_line(text):gsub("%%", "%%%%"))
end

--- Opens an empty list beside a window, and enters it.
---@return integer buf
---@return integer win
function M.open(beside)
  local buf = vim.api.nvim_create_buf(false, true)
  vim.bo[buf].bufhidden, vim.bo[buf].undolevels = "wipe", -1
  local width = math.max(1, math.min(WIDTH, math.floor(vim.api.nvim_win_get_width(beside) / 2)))
  local win = vim.api.nvim_open_win(buf, true, { split = "right", win = beside, width = width })
  for name, value in pairs(LOOK) do
    vim.wo[win][0][name] = value
  end
  vim.bo[buf].filetype = "bogglelist"
  return buf, win
end

---@param lines string[]
function M.fill(buf, win, title, lines)
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, vim.tbl_map(messages.one_line, lines))
  vim.bo[buf].modifiable = false
  vim.wo[win][0].winbar = literal(title) .. "%<"
end

---@class boggle.Key
---@field [1] string the key
---@field [2] string a word or two for it
---@field [3] function its action
---@field offered? fun(): boolean whether the status line names it now

---@param keys boggle.Key[]
---@param run fun(action: function)
function M.bind(buf, keys, run)
  for _, key in ipairs(keys) do
    local function press()
      run(key[3])
    end
    vim.keymap.set("n", key[1], press, { buffer = buf, nowait = true, desc = "Boggle: " .. key[2] })
  end
end

--- Names keys in the list's status line.
---@param keys boggle.Key[]
function M.hint(win, keys)
  local hints = {}
  for _, key in ipairs(keys) do
    if not key.offered or key.offered() then
      table.insert(hints, key[1] .. " " .. key[2])
    end
  end
  vim.wo[win][0].statusline = literal(table.concat(hints, "  ")) .. "%<"
end

return M
