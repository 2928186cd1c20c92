-- The list beside a board. The row under the cursor is drawn on the board, and the rows follow edits.
local board = require("boggle.board")
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")
local window = require("boggle.window")

local M = {}

---@class boggle.Row
---@field text string
---@field word? string
---@field path? integer[]
---@field rejected? integer
---@field bonus? boolean
---@field found? boolean

---@class boggle.View what one subcommand lists
---@field method string
---@field params table|fun(puzzle: boggle.Puzzle): table
---@field present fun(result: table, puzzle: boggle.Puzzle): string, boggle.Row[] the title and the rows
---@field salvage? fun(failure: lsp.ResponseError): boggle.Row[]? what is known in spite of a failure
---@field keys? boggle.Key[] each action is given the list and the row under the cursor

---@class boggle.List
---@field buf integer
---@field win integer
---@field source integer the board's buffer
---@field source_win integer
---@field anchor integer an extmark in the puzzle, since its index in a pack changes when another is added above
---@field view boggle.View
---@field keys boggle.Key[]
---@field rows boggle.Row[]
---@field longest integer
---@field puzzle? boggle.Puzzle

local anchors = vim.api.nvim_create_namespace("boggle.list")

---@type boggle.List?
local open

local function anchored(buf, anchor)
  return function()
    local place = vim.api.nvim_buf_get_extmark_by_id(buf, anchors, anchor, {})
    return #place == 2 and place or { 0, 0 }
  end
end

local function current_row(list)
  return vim.api.nvim_win_is_valid(list.win) and list.rows[vim.api.nvim_win_get_cursor(list.win)[1]] or { text = "" }
end

local function shows_source(list)
  return vim.api.nvim_win_is_valid(list.source_win) and vim.api.nvim_win_get_buf(list.source_win) == list.source
end

--- Only while the list has the cursor: in the file, the board shows the word under the cursor there.
local function draw(list)
  if list.puzzle and vim.api.nvim_get_current_buf() == list.buf then
    local row = current_row(list)
    board.number(list.puzzle, row.path or {}, { longest = list.longest, rejected = row.rejected })
    if shows_source(list) then
      board.reveal(list.puzzle, row.path or {}, list.source_win)
    end
  end
end

local function show(list, failure, result, puzzle)
  local title, rows
  if failure then
    title, rows = "No answer", { { text = "Error: " .. failure.message } }
    -- On a line of its own the code is not broken at a hyphen.
    rows[2] = vim.tbl_get(failure, "data", "code") and { text = ("[%s]"):format(failure.data.code) }
    vim.list_extend(rows, list.view.salvage and list.view.salvage(failure) or {})
  else
    title, rows = list.view.present(result, puzzle)
  end
  list.rows, list.puzzle, list.longest = rows, puzzle, 1
  local lines = {}
  for index, row in ipairs(rows) do
    lines[index], list.longest = row.text, math.max(list.longest, #(row.path or {}))
  end
  window.fill(list.buf, list.win, title, lines)
  window.hint(list.win, list.keys)
  draw(list)
end

--- Closes the list; with a buffer, only if the list is about that one.
function M.close(source)
  if open and (source or open.source) == open.source then
    vim.api.nvim_buf_delete(open.buf, { force = true })
  end
end

local function forget(list)
  open = nil
  server.cancel(list.source, "reload")
  board.clear(list.source)
  if vim.api.nvim_buf_is_loaded(list.source) then
    vim.api.nvim_buf_del_extmark(list.source, anchors, list.anchor)
  end
end

local function create(source, source_win, anchor, view)
  local buf, win = window.open(source_win)
  local list = { buf = buf, win = win, source = source, source_win = source_win, anchor = anchor, view = view }
  local function close()
    M.close()
  end
  list.keys = vim.list_extend({ { "q", "close", close } }, view.keys or {})
  window.bind(buf, list.keys, function(action)
    action(list, current_row(list))
  end)
  for event, react in pairs({ CursorMoved = draw, BufWipeout = forget }) do
    local function callback()
      react(list)
    end
    vim.api.nvim_create_autocmd(event, { buffer = buf, callback = callback })
  end
  return list
end

--- Lists a view of the puzzle at `place`, instead of any list that is open. A failure opens nothing, unless part of
--- the answer is known.
---@param view boggle.View
function M.open(source, place, view)
  local anchor = vim.api.nvim_buf_set_extmark(source, anchors, place[1], place[2], { strict = false })
  puzzles.ask(source, "command", anchored(source, anchor), view.method, view.params, function(failure, result, puzzle)
    local win = vim.api.nvim_get_current_buf() == source and vim.api.nvim_get_current_win() or vim.fn.bufwinid(source)
    if failure then
      messages.fail(messages.of_failure(failure))
    end
    if win == -1 or (failure and not (view.salvage and view.salvage(failure))) then
      return vim.api.nvim_buf_del_extmark(source, anchors, anchor)
    end
    M.close()
    open = create(source, win, anchor, view)
    show(open, failure, result, puzzle)
  end)
end

function M.reload(source)
  local list = open
  if list and list.source == source then
    puzzles.ask(source, "reload", anchored(source, list.anchor), list.view.method, list.view.params, function(...)
      if vim.api.nvim_win_is_valid(list.win) then
        show(list, ...)
      end
    end)
  end
end

--- Runs one of the server's editing commands at the list's place in the file. The rows may be an edit behind, so the
--- place is looked up again, and the command is dropped only if they are of another board.
---@param done fun(result: table)
function M.edit(list, lane, command, argument, done)
  local listed = list.puzzle and list.puzzle.board
  puzzles.locate(list.source, lane, anchored(list.source, list.anchor), function(lost, puzzle)
    if lost then
      return messages.fail(messages.of_failure(lost))
    elseif not vim.deep_equal(puzzle.board, listed) then
      return messages.warn("The board has changed, so the file was left as it is.")
    end
    local placed = vim.tbl_extend("error", argument, { position = puzzle.position })
    server.execute(list.source, lane, command, placed, function(failure, result)
      if failure then
        messages.fail(messages.of_failure(failure))
      else
        done(result)
      end
    end)
  end)
end

--- Where the cursor is in a list: the board's buffer, a place in its puzzle, and the row's word.
---@return integer?, boggle.Place?, string?
function M.subject()
  if open and vim.api.nvim_get_current_buf() == open.buf then
    return open.source, anchored(open.source, open.anchor)(), current_row(open).word
  end
end

return M
