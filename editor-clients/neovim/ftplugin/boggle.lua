-- Buffer options, chosen so that what is typed is what is stored.
if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = true

local changed = {}

local function set(options)
  for name, value in pairs(options) do
    vim.api.nvim_set_option_value(name, value, { scope = "local" })
    table.insert(changed, name .. "<")
  end
end

-- A # would break the JSON form, so `gc` is left with nothing to insert there.
local json = vim.fn.getline(vim.fn.nextnonblank(1)):match("^%s*{") ~= nil
set({ commentstring = json and "" or "# %s", comments = json and "" or ":#" })

-- A row that wraps would become two rows, and one that continues a comment would be no row at all.
set({ formatoptions = (vim.bo.formatoptions:gsub("[tcroa]", "")) })
set({ autoindent = false, smartindent = false, cindent = false })

-- Tabs separate the cells of a row. In JSON they only indent, and formatting follows the user's choice.
if not json then
  set({ expandtab = false, softtabstop = 0, shiftwidth = 0 })
end

-- A completion menu writes nothing until an item is chosen, so Enter still ends the line.
local WRITES_UNASKED = { "longest", "noinsert", "preinsert" }
local menu = vim.tbl_filter(function(flag)
  return not vim.list_contains(WRITES_UNASKED, flag) and flag ~= "menuone" and flag ~= "noselect"
end, vim.split(vim.go.completeopt, ",", { trimempty = true }))
set({ completeopt = table.concat(vim.list_extend(menu, { "menuone", "noselect" }), ",") })

-- The server cannot tell 'autocomplete' from CTRL-X CTRL-O, and would show the board's answers at every key.
if vim.fn.exists("+autocomplete") == 1 then
  set({ autocomplete = false })
end

vim.b.undo_ftplugin = "setlocal " .. table.concat(changed, " ")
