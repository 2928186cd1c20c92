if vim.g.loaded_boggle then
  return
end
vim.g.loaded_boggle = true

require("boggle").setup()
