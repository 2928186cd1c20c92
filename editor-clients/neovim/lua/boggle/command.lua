-- Runs :Boggle, and the lenses' commands.
local arguments = require("boggle.arguments")
local board = require("boggle.board")
local definition = require("boggle.definition")
local list = require("boggle.list")
local messages = require("boggle.messages")
local positions = require("boggle.positions")
local progress = require("boggle.progress")
local puzzles = require("boggle.puzzle")
local server = require("boggle.server")
local spoilers = require("boggle.spoilers")

local M = {}

local ALL_WORDS = "*"

---@class boggle.Subject what a subcommand is about
---@field buf integer
---@field place boggle.Place
---@field word? string

---@return boggle.Subject
function M.subject()
  local buf, place, word = list.subject()
  return { buf = buf or vim.api.nvim_get_current_buf(), place = place or positions.cursor(), word = word }
end

--- The word that was typed, else the one under the cursor, else any `default`.
local function with_word(subject, call, use, default)
  local known = call.plain[1] or subject.word
  if known then
    return use(known)
  end
  puzzles.locate(subject.buf, "command", puzzles.at(subject.place), function(failure, puzzle)
    if failure then
      messages.fail(messages.of_failure(failure))
    elseif puzzle.word or default then
      use(puzzle.word or default)
    else
      messages.fail(("Give a word, as in :Boggle %s cat, or put the cursor on a listed one."):format(call.name))
    end
  end)
end

local RUN = {}

--- Adds the keys that every list of words has.
local function with_word_keys(view)
  local function trace(_, row)
    if row.word then
      M.run({ "trace" })
    end
  end
  view.keys = vim.list_extend(view.keys or {}, { { "K", "define", definition.show }, { "t", "trace", trace } })
  return view
end

function RUN.solve(subject, call)
  list.open(subject.buf, subject.place, with_word_keys(require("boggle.views.solve")(call.options)))
end

function RUN.check(subject, call)
  list.open(subject.buf, subject.place, with_word_keys(require("boggle.views.check")(call.plain, call.options)))
end

function RUN.witness(subject, call)
  with_word(subject, call, function(word)
    require("boggle.views.witness").show(subject.buf, subject.place, word, call.options)
  end)
end

function RUN.trace(subject, call)
  local function open(word)
    local view = require("boggle.views.trace")(word ~= ALL_WORDS and word or nil, call.options)
    list.open(subject.buf, subject.place, view)
  end
  with_word(subject, call, open, not spoilers.hidden(subject.buf) and ALL_WORDS or nil)
end

function RUN.move(subject, call)
  require("boggle.views.move").show(subject.buf, subject.place, call.plain, call.options)
end

function RUN.generate(subject, call)
  require("boggle.generate").run(subject.buf, subject.place, call.plain[1], call.options)
end

function RUN.refill(subject, call)
  require("boggle.generate").run(subject.buf, subject.place, "refill", call.options)
end

function RUN.export(subject, call)
  require("boggle.export").run(subject.buf, subject.place, call)
end

function RUN.new(_, call)
  require("boggle.new").run(call.plain, call.lines, call.options.language)
end

function RUN.cancel(subject)
  local cancelled = false
  for _, lane in ipairs({ "generate", "export", "command" }) do
    cancelled = server.cancel(subject.buf, lane) or cancelled
  end
  progress.silence(server.client(subject.buf))
  messages.say(cancelled and "Cancelled." or "Nothing is running for this buffer.")
end

function RUN.clear(subject)
  list.close()
  board.clear(subject.buf)
end

function RUN.install()
  require("boggle.installer").start(function(step)
    messages.status(step .. "…")
  end, function(succeeded, outcome)
    vim.schedule(function()
      messages.announce(outcome, succeeded and vim.log.levels.INFO or vim.log.levels.ERROR)
    end)
  end)
end

--- What is listed when no subcommand is named. It must not give away answers that the user has hidden.
local function default_subcommand(buf)
  return spoilers.hidden(buf) and "check" or "solve"
end

---@param given string[] the words after :Boggle
---@param bang? boolean whether a file may be replaced
---@param lines? string[] those of a range
function M.run(given, bang, lines)
  local subject = M.subject()
  local call
  local fault = given[1] ~= "install" and given[1] ~= "new" and server.obstacle(subject.buf)
  if lines and given[1] ~= "new" then
    fault = "Only :Boggle new takes a range."
  end
  if not fault then
    call, fault = arguments.parse(subject.buf, #given > 0 and given or { default_subcommand(subject.buf) })
  end
  if fault then
    return messages.refuse(fault)
  end
  call.bang, call.lines = bang, lines or {}
  RUN[call.name](subject, call)
end

--- Running a word's lens numbers its path.
---@param command lsp.Command
function M.show_word(command, buf)
  local lens = command.arguments[1]
  RUN.witness({ buf = buf, place = positions.from_server(buf, lens.position) }, { plain = { lens.word }, options = {} })
end

--- Running a board's or a player's lens lists the board's words or, where those are hidden, the verdicts.
---@param command lsp.Command
function M.show_board(command, buf)
  -- The lens names its puzzle by index, but a list keeps to a place, so this looks up where the lens is.
  server.request(buf, "command", "textDocument/codeLens", server.about(buf), function(failure, lenses)
    local lens = vim.iter(lenses or {}):find(function(other)
      return other.command.arguments[1].index == command.arguments[1].index
    end)
    if not lens then
      return messages.fail(failure and messages.of_failure(failure) or "That lens's puzzle is gone.")
    end
    local subject = { buf = buf, place = positions.from_server(buf, lens.range.start) }
    RUN[default_subcommand(buf)](subject, { plain = {}, options = {} })
  end)
end

return M
