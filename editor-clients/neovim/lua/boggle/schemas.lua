-- The params of the server's methods, as the server describes them in its OpenRPC document.
local server = require("boggle.server")

local M = {}

-- Neovim is frozen while it waits, which it does once for each start of the server.
local PATIENCE_MS = 10000

---@type table<vim.lsp.Client, table<string, table<string, table>>>
local methods_of = setmetatable({}, { __mode = "k" })

local function index_by_name(document)
  local methods = {}
  for _, method in ipairs(document.methods) do
    methods[method.name] = {}
    for _, param in ipairs(method.params) do
      methods[method.name][param.name] = param.schema
    end
  end
  return methods
end

--- The JSON Schema of each of a method's params, by name. It is nil if the buffer has no server that answers.
---@return table<string, table>?
function M.params(buf, method)
  local client = server.client(buf)
  if not client then
    return nil
  end
  if not methods_of[client] then
    local document = server.request_now(buf, "rpc.discover", vim.empty_dict(), PATIENCE_MS)
    methods_of[client] = document and index_by_name(document)
  end
  return methods_of[client] and methods_of[client][method]
end

return M
