-- :checkhealth boggle
local executable = require("boggle.executable")
local messages = require("boggle.messages")

local M = {}

local health = vim.health

local PATIENCE_MS = 10000
local FALLBACK_ADVICE = "It gives the same answers, more slowly. See :help boggle-kernel."

local function check_plugin()
  health.start("Plugin")
  if vim.fn.has("nvim-0.11") == 0 then
    health.error("Neovim 0.11 or later is needed.")
    return false
  end
  health.ok("Neovim " .. tostring(vim.version()))
  if vim.fn.exists(":Boggle") ~= 2 then
    health.error("The plugin is not set up.", 'Call require("boggle").setup().')
  elseif vim.filetype.match({ filename = "board.boggle" }) ~= "boggle" then
    health.error("Another plugin has taken the .boggle extension.", "Use :set filetype=boggle in those files.")
  else
    health.ok(".boggle files are recognised")
  end
  return true
end

local function check_program()
  health.start("Server")
  local cmd, fault = vim.lsp.config.boggle.cmd, executable.fault()
  if fault then
    return health.error(fault, executable.ADVICE)
  elseif type(cmd) ~= "table" then
    return health.info("`cmd` is a function, so the program is not tested.")
  end
  local asking = vim.tbl_filter(function(part)
    return part ~= "--stdio"
  end, cmd)
  table.insert(asking, "--version")
  local started, process = pcall(vim.system, asking, { text = true })
  local run = started and process:wait(PATIENCE_MS) or { code = 1, stderr = tostring(process) }
  if run.code ~= 0 then
    local report = ("`%s` failed with status %d. "):format(table.concat(asking, " "), run.code)
    return health.error(report .. vim.trim(run.stderr or ""), executable.ADVICE)
  end
  local version = vim.trim(run.stdout)
  local number = version:match("boggle%-lsp (%d+%.%d%S*)")
  local too_old = number and executable.version_fault(number)
  if too_old then
    health.error(too_old, executable.UPGRADE_ADVICE)
  elseif version:find("Python fallback", 1, true) then
    health.warn(version, FALLBACK_ADVICE)
  else
    health.ok(version)
  end
  health.info("Program: " .. vim.fn.fnamemodify(vim.fn.exepath(cmd[1]), ":~"))
end

local function check_connection()
  health.start("Connection")
  local client = vim.lsp.get_clients({ name = "boggle" })[1]
  if not client then
    return health.info("No server is running. One starts when a .boggle file is opened.")
  end
  -- The default rules, so that the answer needs the word list too.
  local probe = { text = "C A\nT S\n", paths = false }
  local reply, silence = client:request_sync("boggle/solve", probe, PATIENCE_MS, next(client.attached_buffers))
  if not reply or reply.err then
    local reason = reply and messages.of_failure(reply.err) or silence or "no reply"
    return health.error("The server did not solve a test board: " .. reason, "See " .. vim.lsp.log.get_filename())
  end
  health.ok("The server solved a test board: " .. messages.counted(reply.result.wordCount, "word"))
  local buffers = messages.counted(vim.tbl_count(client.attached_buffers), "buffer")
  health.info(("Attached to %s, with %s positions"):format(buffers, client.offset_encoding))
end

function M.check()
  if check_plugin() then
    check_program()
    check_connection()
  end
end

return M
