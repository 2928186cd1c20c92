-- Installs the server in the `.venv` of the clone that holds this plugin.
--
-- It requires no other module of the plugin, since build.lua runs it before the plugin is on 'runtimepath' and, after
-- an update, while the old modules are still loaded.
local M = {}

local WINDOWS = vim.fn.has("win32") == 1
local OLDEST_MINOR = 11
local NEEDED = ("Python 3.%d or later"):format(OLDEST_MINOR)

-- The numbered names matter where python3 is the system's own, and too old.
local PYTHON_NAMES = WINDOWS and { "py", "python", "python3" }
  or { "python3", "python", "python3.14", "python3.13", "python3.12", "python3.11" }

local VENV_ADVICE = "Check that Python has its venv module; on Debian and Ubuntu that is the package python3-venv."
local PIP_ADVICE = "The server's dependencies are downloaded, so check the network and pip's settings, and try again."
local STOP_MS = 2000

local this_file = debug.getinfo(1, "S").source:sub(2)
local CLONE = vim.fs.normalize(vim.fn.fnamemodify(vim.uv.fs_realpath(this_file) or this_file, ":h:h:h:h:h"))
local ENVIRONMENT = vim.fs.joinpath(CLONE, ".venv")

local function is_in_clone()
  return vim.uv.fs_stat(vim.fs.joinpath(CLONE, "server/boggle_lsp")) ~= nil
end

local function in_environment(name)
  return vim.fs.joinpath(ENVIRONMENT, WINDOWS and "Scripts" or "bin", WINDOWS and name .. ".exe" or name)
end

--- The server in the clone's environment, if it is installed.
---@return string?
function M.installed()
  local program = in_environment("boggle-lsp")
  return is_in_clone() and vim.fn.executable(program) == 1 and program or nil
end

local function log_file()
  return vim.fs.joinpath(vim.fn.stdpath("log"), "boggle-install.log")
end

local function fail(reason, ...)
  error(reason:format(...), 0)
end

--- The line of a failed program's output that best says why.
local function reason_in(lines)
  local stated = vim.iter(lines):rfind(function(line)
    return line:lower():match("^error: ") and not line:lower():match("^error: subprocess")
  end)
  return stated or lines[#lines]
end

--- Runs a program and logs what it wrote. The calling coroutine waits, and Neovim does not.
---@return string? output nil if it failed
---@return string? reason
local function run(command)
  local caller = coroutine.running()
  local resume = vim.schedule_wrap(function(ended)
    assert(coroutine.resume(caller, ended))
  end)
  local started, fault = pcall(vim.system, command, { cwd = CLONE, text = true }, resume)
  local ended = started and coroutine.yield() or { code = 1, stdout = "", stderr = tostring(fault) }
  local lines = vim.split(vim.trim(ended.stdout .. "\n" .. ended.stderr), "%s*\n%s*", { trimempty = true })
  vim.fn.writefile(vim.list_extend({ "> " .. table.concat(command, " ") }, lines), log_file(), "a")
  if ended.code == 0 and ended.signal == 0 then
    return vim.trim(ended.stdout)
  end
  return nil, reason_in(lines) or ("it ended with status %d and signal %d"):format(ended.code, ended.signal)
end

local function must_run(command, doing, advice)
  local output, reason = run(command)
  return output or fail("It failed while %s (%s). %s The log is %s.", doing, reason, advice, log_file())
end

--- Why a Python will not do, if it will not.
local function objection_to(python)
  local version, reason = run({ python, "--version" })
  if not version then
    return ("%s did not run (%s)"):format(python, reason)
  elseif (tonumber(version:match("^Python 3%.(%d+)")) or 0) < OLDEST_MINOR then
    return ("%s is %s"):format(python, version ~= "" and version or "older")
  end
end

--- Unlike exepath() on a bare name, this never looks in the current folder, which may have come from anyone.
local function on_path(name)
  for folder in vim.gsplit(vim.env.PATH or "", WINDOWS and ";" or ":") do
    local program = vim.fn.isabsolutepath(folder) == 1 and vim.fn.exepath(vim.fs.joinpath(folder, name)) or ""
    if program ~= "" then
      return program
    end
  end
end

local function find_python()
  local first_objection
  for python in vim.iter(PYTHON_NAMES):map(on_path) do
    local objection = objection_to(python)
    if not objection then
      return python
    end
    first_objection = first_objection or objection
  end
  fail("%s is needed, but %s. Install one, and try again.", NEEDED, first_objection or "none is on PATH")
end

local function create_environment()
  local command = { find_python(), "-I", "-m", "venv", ENVIRONMENT }
  local created, reason = pcall(must_run, command, "creating .venv", VENV_ADVICE)
  if not created then
    vim.fn.delete(ENVIRONMENT, "rf")
    error(reason, 0)
  end
end

--- An environment that is already there may be a developer's, so it is added to and never replaced.
local function check_environment()
  local python = in_environment("python")
  local objection = vim.fn.executable(python) == 0 and python .. " is missing" or objection_to(python)
  if objection then
    fail("%s is needed, but %s. Delete %s, and try again.", NEEDED, objection, ENVIRONMENT)
  end
  if not run({ python, "-I", "-m", "pip", "--version" }) then
    must_run({ python, "-I", "-m", "ensurepip" }, "adding pip to .venv", VENV_ADVICE)
  end
end

--- Windows will not replace a program that is running.
local function stop_servers()
  vim.lsp.enable("boggle", false)
  vim.wait(STOP_MS, function()
    return #vim.lsp.get_clients({ name = "boggle" }) == 0
  end)
end

--- Enabling the configuration reads it again, so the program is looked for afresh.
local function start_servers()
  vim.lsp.enable("boggle")
end

local function install(on_step)
  if not is_in_clone() then
    fail("This copy of the plugin is not in a clone of boggle-lsp, so it has no server to install.")
  end
  vim.fn.mkdir(vim.fs.dirname(log_file()), "p")
  vim.fn.writefile({}, log_file())
  on_step("Preparing .venv")
  if vim.uv.fs_lstat(ENVIRONMENT) then
    check_environment()
  else
    create_environment()
  end

  on_step("Fetching and building packages")
  local was_set_up = vim.fn.exists(":Boggle") == 2
  if was_set_up then
    stop_servers()
  end
  -- Editable, as `make install` does it: a developer's install stays one, and the server follows the clone.
  local pip = { in_environment("python"), "-I", "-m", "pip", "install", "--no-input", "--no-user" }
  vim.list_extend(pip, { "--disable-pip-version-check", "--editable", CLONE })
  local installed, reason = pcall(must_run, pip, "fetching and building packages", PIP_ADVICE)
  if was_set_up then
    start_servers()
  end
  if not installed then
    error(reason, 0)
  end

  local advice = ("Delete %s, and try again."):format(ENVIRONMENT)
  local version = must_run({ in_environment("boggle-lsp"), "--version" }, "trying the server", advice)
  -- The kernel is left out, since a server that lacks it says so itself when it starts.
  local outcome = ("Installed %s."):format(version:match("^%S+ %S+"))
  local cmd = was_set_up and vim.lsp.config.boggle.cmd
  if type(cmd) == "table" and vim.uv.fs_realpath(vim.fn.exepath(cmd[1])) ~= vim.uv.fs_realpath(M.installed()) then
    return ("%s The server in use is still %s, from PATH or `cmd`."):format(outcome, cmd[1])
  end
  return outcome
end

--- Installs the server, or brings it up to date, in the background.
---@param on_step fun(step: string)
---@param on_end fun(succeeded: boolean, outcome: string)
function M.start(on_step, on_end)
  -- A variable of Neovim's, since build.lua has its own copy of this module.
  if vim.g.boggle_installing then
    return on_end(false, "The server is already being installed.")
  end
  vim.g.boggle_installing = true
  coroutine.wrap(function()
    local succeeded, outcome = pcall(install, on_step)
    vim.g.boggle_installing = nil
    on_end(succeeded, succeeded and outcome or "The server was not installed. " .. outcome)
  end)()
end

return M
