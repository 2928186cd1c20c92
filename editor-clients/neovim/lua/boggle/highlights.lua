-- The path of the word under the cursor.
local board = require("boggle.board")
local options = require("boggle.options")
local positions = require("boggle.positions")
local server = require("boggle.server")

local M = {}

--- Numbers were asked for, so they stay until there is another path to show.
function M.drop(buf)
  server.cancel(buf, "highlight")
  if not board.is_numbered(buf) then
    board.clear(buf)
  end
end

function M.update(buf)
  if not options.highlights or buf ~= vim.api.nvim_get_current_buf() then
    return M.drop(buf)
  end
  local params = server.about(buf, { position = positions.to_server(buf, positions.cursor()) })
  server.request(buf, "highlight", "textDocument/documentHighlight", params, function(_, found, outdated)
    if outdated or not found or #found == 0 then
      return M.drop(buf)
    end
    -- The tiles come in path order, and then the word itself.
    local ranges = vim.tbl_map(function(highlight)
      return highlight.range
    end, found)
    local word = table.remove(ranges)
    board.highlight(buf, ranges, word)
  end)
end

return M
