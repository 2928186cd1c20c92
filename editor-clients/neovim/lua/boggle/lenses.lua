-- Draws the server's lenses. vim.lsp.codelens would not do: 0.11 drops a refresh while another is in flight, 0.12
-- ignores the server's refresh after the first edit, and both run the lenses of a line of words off the screen.
local messages = require("boggle.messages")
local options = require("boggle.options")
local server = require("boggle.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("boggle.lenses")

local MARKS = { ["✓"] = "BogglePass", ["✗"] = "BoggleFail", ["?"] = "BoggleUnknown" }

-- More virtual lines than a window holds cannot be scrolled through sensibly.
local MOST_STACKED = 12

local function chunks(title, indent)
  local parts = { { indent, "BoggleLens" } }
  for piece, gap in messages.one_line(title):gmatch("([^ ]+)( *)") do
    if MARKS[piece] then
      vim.list_extend(parts, { { piece, MARKS[piece] }, { gap, "BoggleLens" } })
    else
      parts[#parts][1] = parts[#parts][1] .. piece .. gap
    end
  end
  return parts
end

-- Where lenses start, so that their marks can be read downwards.
local COLUMN = 14

local function stacked(titles)
  local lines = {}
  for index = 1, math.min(#titles, MOST_STACKED) do
    local word, verdict = titles[index]:match("^(%S+: )(.*)$")
    lines[index] = chunks(word and messages.padded(word, COLUMN - 2) .. verdict or titles[index], "  ")
  end
  if #titles > MOST_STACKED then
    table.insert(lines, chunks(("and %d more; :Boggle check lists all"):format(#titles - MOST_STACKED), "  "))
  end
  return lines
end

--- Neovim puts one blank of its own after the line.
local function gap_after(buf, row)
  local width = vim.fn.strdisplaywidth(vim.api.nvim_buf_get_lines(buf, row, row + 1, false)[1] or "")
  return (" "):rep(math.max(1, COLUMN - 1 - width))
end

function M.clear(buf)
  server.cancel(buf, "lenses")
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
end

---@param lenses lsp.CodeLens[]
local function draw(buf, lenses)
  local rows = vim.defaulttable(function()
    return {}
  end)
  for _, lens in ipairs(lenses) do
    table.insert(rows[lens.range.start.line], lens.command.title)
  end
  M.clear(buf)
  for row, titles in pairs(rows) do
    local mark = #titles == 1 and { virt_text = chunks(titles[1], gap_after(buf, row)), hl_mode = "combine" }
      or { virt_lines = stacked(titles) }
    mark.strict = false
    vim.api.nvim_buf_set_extmark(buf, namespace, row, 0, mark)
  end
end

function M.update(buf)
  local client = server.client(buf)
  if not (client and options.lenses) then
    return M.clear(buf)
  end
  if vim.lsp.codelens.enable then
    -- For those who turn Neovim's own lenses on everywhere, and would see each twice.
    vim.lsp.codelens.enable(false, { client_id = client.id })
  end
  server.request(buf, "lenses", "textDocument/codeLens", server.about(buf), function(failure, lenses, outdated)
    if outdated then
      return -- the edit has asked again
    end
    draw(buf, lenses or {})
    if failure then
      messages.status("No lenses: " .. messages.of_failure(failure))
    elseif not vim.lsp.codelens.enable then
      -- On 0.11, vim.lsp.codelens.run() knows only the lenses that were stored.
      vim.lsp.codelens.save(lenses, buf, client.id)
    end
  end)
end

return M
