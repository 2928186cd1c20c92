-- :Boggle export. The server makes the file's content, and this saves it.
local messages = require("boggle.messages")
local puzzles = require("boggle.puzzle")
local schemas = require("boggle.schemas")
local server = require("boggle.server")

local M = {}

local FORMATS = {
  sheet = { noun = "a sheet", ending = "-sheet.html", extensions = { "html", "htm" } },
  page = { noun = "a page", ending = "-page.html", extensions = { "html", "htm" } },
  pdf = { noun = "a PDF", ending = ".pdf", extensions = { "pdf" } },
  svg = { noun = "an SVG", ending = ".svg", extensions = { "svg" } },
}

local function extension(name)
  return vim.fn.fnamemodify(name, ":e"):lower()
end

local function shown(path)
  return vim.fn.fnamemodify(path, ":~:.")
end

--- The format, and the file or folder as an absolute path if one was typed. `%` and `~` mean what they do to :write.
---@param plain string[]
---@return string format
---@return string? path
local function format_and_path(buf, plain)
  local format = FORMATS[plain[1]] and plain[1]
  local name = plain[format and 2 or 1]
  if not name then
    return format or "sheet"
  end
  vim.api.nvim_buf_call(buf, function()
    name = vim.fn.expandcmd(name)
  end)
  local by_name = vim.list_contains({ "svg", "pdf" }, extension(name)) and extension(name) or "sheet"
  return format or by_name, vim.fn.fnamemodify(name, ":p")
end

--- A misspelt format, or a name such as `week.png`, must not be taken for the file to write.
---@return string? fault
local function fault_in(plain, format, path)
  local extensions = FORMATS[format].extensions
  if #plain == 2 and not FORMATS[plain[1]] then
    return ('export takes sheet, page, svg or pdf before the file, not "%s".'):format(plain[1])
  elseif not path or vim.fn.isdirectory(path) == 1 or vim.list_contains(extensions, extension(path)) then
    return nil
  elseif not FORMATS[plain[1]] then
    return ('export takes a format, a folder, or a file that ends in .pdf, .html or .svg, not "%s".'):format(plain[1])
  end
  return ('The file of %s must end in .%s, and "%s" does not.'):format(FORMATS[format].noun, extensions[1], plain[2])
end

--- Named after the puzzle's file, and beside it unless a folder was given.
---@param number? integer which puzzle of a pack it is, if it holds only one
local function default_path(buf, folder, format, number)
  local source = vim.api.nvim_buf_get_name(buf)
  local name = vim.fn.fnamemodify(source, ":t:r") .. (number and "-" .. number or "") .. FORMATS[format].ending
  return vim.fs.joinpath(folder or vim.fs.dirname(source), name)
end

--- Writes a file whole or not at all, by renaming a new one over it. Its permissions and any symbolic link stay.
local function write_whole(path, content)
  local target = vim.uv.fs_realpath(path) or path
  local scratch = vim.fs.joinpath(vim.fs.dirname(target), (".%d-%d.tmp"):format(vim.uv.os_getpid(), vim.uv.hrtime()))
  local written, reason = pcall(function()
    -- Vimscript takes a string with a NUL for a Blob, and a line feed in any other for a NUL.
    vim.fn.writefile(content:find("%z") and content or vim.split(content, "\n", { plain = true }), scratch, "bs")
    vim.fn.setfperm(scratch, vim.fn.getfperm(vim.uv.fs_stat(target) and target or scratch))
    local _, failure = vim.uv.fs_rename(scratch, target)
    assert(not failure, failure and failure:match("^%u+: ([^:]*)"))
  end)
  vim.uv.fs_unlink(scratch)
  return written, reason
end

---@return string? fault
local function save(buf, path, content, overwrite)
  local target = vim.uv.fs_realpath(path)
  if target and target == vim.uv.fs_realpath(vim.api.nvim_buf_get_name(buf)) then
    return ("%s is the puzzle's own file. Choose another name."):format(shown(path))
  elseif vim.uv.fs_lstat(path) and not overwrite then
    return ("%s exists. :Boggle! export replaces it."):format(shown(path))
  elseif target and vim.fn.filewritable(target) == 0 then
    return ("%s was not written: it is read-only"):format(shown(path))
  end
  local written, reason = write_whole(path, content)
  if not written then
    return ("%s was not written: %s"):format(shown(path), (reason:gsub("^.*: ", "")))
  end
end

---@param problems {code: string, message: string, severity: string?, range: lsp.Range?}[]
local function announce(path, problems)
  local lines = { ("Wrote %s."):format(shown(path)) }
  for _, problem in ipairs(problems) do
    local place = problem.range and ("Line %d: "):format(problem.range.start.line + 1) or ""
    table.insert(lines, ("%s%s [%s]"):format(place, problem.message, problem.code))
  end
  messages.report(lines, #problems > 0 and vim.log.levels.WARN or vim.log.levels.INFO)
end

---@param call boggle.Call
function M.run(buf, place, call)
  local format, path = format_and_path(buf, call.plain)
  local fault = fault_in(call.plain, format, path)
  if fault then
    return messages.refuse(fault)
  end
  local offered = format == "pdf" and schemas.params(buf, "boggle/export")
  if offered and not vim.list_contains(offered.format.enum, format) then
    return messages.refuse("This boggle-lsp cannot make a PDF. Upgrade it, or export a sheet and print that.")
  end
  puzzles.locate(buf, "export", puzzles.at(place), function(lost, puzzle)
    if lost then
      return messages.fail(messages.of_failure(lost))
    end
    local only_one = (call.options.puzzles or (format == "svg" and "this" or "all")) == "this"
    if not path or vim.fn.isdirectory(path) == 1 then
      path = default_path(buf, path, format, only_one and puzzle.puzzleCount > 1 and puzzle.index + 1 or nil)
    end
    local params = vim.tbl_extend("error", call.options, { format = format, index = only_one and puzzle.index or nil })
    params.puzzles = nil
    server.request(buf, "export", "boggle/export", server.about(buf, params), function(failure, result)
      if failure then
        return messages.fail(messages.of_failure(failure))
      end
      fault = save(buf, path, format == "pdf" and vim.base64.decode(result.content) or result.content, call.bang)
      if fault then
        return messages.fail(fault)
      end
      announce(path, result.problems)
    end)
  end)
end

return M
