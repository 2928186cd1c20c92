-- For plugin managers that load a plugin by filetype, and so read this before anything else.
vim.filetype.add({ extension = { boggle = "boggle" } })
