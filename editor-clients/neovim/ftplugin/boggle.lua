if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = true

-- A # would break the JSON form, so `gc` is left with nothing to insert there.
local json = vim.fn.getline(vim.fn.nextnonblank(1)):match("^%s*{") ~= nil
vim.bo.commentstring = json and "" or "# %s"
vim.bo.comments = json and "" or ":#"

-- A row that wraps at 'textwidth' would become two rows.
vim.opt_local.formatoptions:remove("t")

vim.b.undo_ftplugin = "setlocal commentstring< comments< formatoptions<"
