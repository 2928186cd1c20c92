-- The plugin's highlight groups. Each is a default, which a colour scheme or the user may replace.
local M = {}

local LINKS = {
  BogglePath = "Search",
  BogglePathStart = "CurSearch",
  BogglePathNumber = "DiagnosticInfo",
  BoggleRejected = "Error",
  BoggleWord = "LspReferenceText",
  BoggleLens = "Comment", -- LspCodeLens is too faint to read in the default colour scheme
  BogglePass = "DiagnosticOk",
  BoggleFail = "DiagnosticError",
  BoggleUnknown = "DiagnosticWarn",
  BoggleTileValue = "Comment",
}

--- Black on a pale colour can be read in a light scheme and in a dark one.
local function black_on(rgb, terminal_colour)
  return { fg = "#000000", bg = rgb, ctermfg = 16, ctermbg = terminal_colour }
end

local FILLS = {
  BoggleLetterMultiplier = black_on("#87d7ff", 117),
  BoggleWordMultiplier = black_on("#ffafaf", 217),
  BoggleSpangram = vim.tbl_extend("error", black_on("#ffaf00", 214), { bold = true }),
}

-- None is yellow or orange, which a path and the spangram have.
local THEME_WORDS = {
  black_on("#87d7ff", 117),
  black_on("#87d787", 114),
  black_on("#ffafd7", 218),
  black_on("#af87ff", 141),
  black_on("#00d7af", 43),
  black_on("#ff8787", 210),
  black_on("#d0d0d0", 252),
  black_on("#5f87ff", 69),
  black_on("#afaf5f", 143),
}

--- The group of a tiling's word, counted from 1. The colours repeat when they run out.
function M.of_theme_word(number)
  return "BoggleTheme" .. (number - 1) % #THEME_WORDS + 1
end

function M.define()
  local function define(group, look)
    vim.api.nvim_set_hl(0, group, vim.tbl_extend("error", look, { default = true }))
  end
  for group, link in pairs(LINKS) do
    define(group, { link = link })
  end
  for group, look in pairs(FILLS) do
    define(group, look)
  end
  for number, look in ipairs(THEME_WORDS) do
    define(M.of_theme_word(number), look)
  end
end

return M
