-- Draws the server's lenses. vim.lsp.codelens would not do: 0.11 drops a refresh while another is in flight, 0.12
-- ignores the server's refresh after the first edit, and both run the lenses of a line of words off the screen.
local marks = require("boggle.marks")
local messages = require("boggle.messages")
local options = require("boggle.options")
local server = require("boggle.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("boggle.lenses")

local VERDICT_COLOURS = { ["✓"] = "BogglePass", ["✗"] = "BoggleFail", ["?"] = "BoggleUnknown" }

-- More virtual lines than a window holds cannot be scrolled through sensibly.
local MOST_LINES = 12

local function chunks(title, indent)
  local parts = { { indent, "BoggleLens" } }
  for piece, gap in messages.one_line(title):gmatch("([^ ]+)( *)") do
    if VERDICT_COLOURS[piece] then
      vim.list_extend(parts, { { piece, VERDICT_COLOURS[piece] }, { gap, "BoggleLens" } })
    else
      parts[#parts][1] = parts[#parts][1] .. piece .. gap
    end
  end
  return parts
end

-- Where lenses start, so that their marks can be read downwards.
local COLUMN = 14

local DIVIDER = " | "
local INDENT = "  "

-- A diagnostic may open the sign column after the lenses are drawn.
local SIGN_WIDTH = 2

--- The columns of text in the narrowest window that shows the buffer.
local function room_in(buf)
  local room = vim.o.columns
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    local info = vim.fn.getwininfo(win)[1]
    room = math.min(room, info.width - info.textoff)
  end
  return room - SIGN_WIDTH
end

--- Virtual lines that each hold as many titles as fit.
local function wrapped(titles, room)
  local lines = {}
  for index, title in ipairs(titles) do
    local longer = #lines > 0 and lines[#lines] .. DIVIDER .. title
    if longer and #INDENT + vim.api.nvim_strwidth(longer) <= room then
      lines[#lines] = longer
    elseif #lines < MOST_LINES then
      table.insert(lines, title)
    else
      table.insert(lines, ("and %d more; :Boggle check lists all"):format(#titles - index + 1))
      break
    end
  end
  return vim.tbl_map(function(line)
    return chunks(line, INDENT)
  end, lines)
end

--- The extmark for a line's lenses: after the line, or below it if there are several and they would not fit.
local function layout(line, titles, room)
  -- Neovim puts one blank of its own after the line.
  local used = vim.fn.strdisplaywidth(line) + 1
  local gap = math.max(1, COLUMN - used)
  local joined = table.concat(titles, DIVIDER)
  if #titles == 1 or used + gap + vim.api.nvim_strwidth(joined) <= room then
    return { virt_text = chunks(joined, (" "):rep(gap)), hl_mode = "combine", strict = false }
  end
  return { virt_lines = wrapped(titles, room), strict = false }
end

function M.clear(buf)
  server.cancel(buf, "lenses")
  marks.clear(buf)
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
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  local room = room_in(buf)
  for row, titles in pairs(rows) do
    local line = vim.api.nvim_buf_get_lines(buf, row, row + 1, false)[1] or ""
    vim.api.nvim_buf_set_extmark(buf, namespace, row, 0, layout(line, titles, room))
  end
end

function M.update(buf)
  local client = server.client(buf)
  if not (client and (options.lenses or options.marks)) then
    return M.clear(buf)
  end
  if options.lenses and vim.lsp.codelens.enable then
    -- For those who turn Neovim's own lenses on everywhere, and would see each twice.
    vim.lsp.codelens.enable(false, { client_id = client.id })
  end
  server.request(buf, "lenses", "textDocument/codeLens", server.about(buf), function(failure, lenses, outdated)
    if outdated then
      return -- the edit has asked again
    end
    marks.update(buf, lenses or {})
    draw(buf, options.lenses and lenses or {})
    if not options.lenses then
      return
    elseif failure then
      messages.status("No lenses: " .. messages.of_failure(failure))
    elseif not vim.lsp.codelens.enable then
      -- On 0.11, vim.lsp.codelens.run() knows only the lenses that were stored.
      vim.lsp.codelens.save(lenses, buf, client.id)
    end
  end)
end

return M
