-- The server's spoiler settings. They do not govern its boggle/ methods, so the plugin heeds them before it asks.
local server = require("boggle.server")

local M = {}

local function setting(buf, ...)
  local client = server.client(buf)
  return client and vim.tbl_get(client.settings, "boggle", ...)
end

--- Whether answers may show only when a command asks for them by name.
function M.hidden(buf)
  return setting(buf, "hideSpoilers") == true
end

function M.may_suggest_words(buf)
  return not M.hidden(buf) and setting(buf, "completion", "words") ~= false
end

return M
