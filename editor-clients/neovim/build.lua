-- Installs the server and waits for it. A plugin manager runs this as its build step, and so does `nvim -l build.lua`.
local folder = vim.fs.dirname(debug.getinfo(1, "S").source:sub(2))
local installer = dofile(vim.fs.joinpath(folder, "lua/boggle/installer.lua"))

local PAUSE_MS = 10

-- lazy.nvim runs a build in a coroutine, which it resumes at every turn of the event loop, and shows what that yields.
local in_coroutine = coroutine.running() ~= nil
local show = in_coroutine and coroutine.yield or print

local function pause()
  if in_coroutine then
    vim.uv.sleep(PAUSE_MS)
    coroutine.yield()
  else
    vim.wait(PAUSE_MS)
  end
end

local steps, ending = {}, nil
installer.start(function(step)
  table.insert(steps, step)
end, function(succeeded, outcome)
  ending = { succeeded = succeeded, outcome = outcome }
end)

while not ending do
  if #steps > 0 then
    show(table.remove(steps, 1))
  end
  pause()
end
if not ending.succeeded then
  error(ending.outcome, 0)
end
show(ending.outcome)
