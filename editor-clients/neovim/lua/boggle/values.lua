-- Reads the text after an option's `=` as the value that a JSON Schema asks for. Ranges are the server's to judge.
local M = {}

-- Neovim may write a longer number to JSON rounded, and a seed must arrive exactly.
local MOST_DIGITS = 14

---@class boggle.Form one way to write a value
---@field name string what to call it after "must be"
---@field read fun(text: string): any the value, or nil if the text is not of this form
---@field choice? boolean whether `name` is itself the text to type
---@field list? boolean

local function choice_form(value)
  local function read(text)
    if text == tostring(value) then
      return value
    end
  end
  return { name = tostring(value), read = read, choice = true }
end

local function number_form(name, pattern)
  local function read(text)
    return text:match(pattern) and #text <= MOST_DIGITS and tonumber(text) or nil
  end
  return { name = name, read = read }
end

local function list_form(item_schema)
  local function read(text)
    local items = {}
    for index, part in ipairs(vim.split(text, ",", { trimempty = true })) do
      items[index] = M.read(item_schema, vim.trim(part))
      if items[index] == nil then
        return nil
      end
    end
    return #items > 0 and items or nil
  end
  local items = item_schema.enum and (" (%s)"):format(table.concat(item_schema.enum, " ")) or ""
  return { name = "a list with commas between its items" .. items, read = read, list = true }
end

local function read_text(text)
  return text ~= "" and text or nil
end

local function read_object(text)
  local parsed, value = pcall(vim.json.decode, text)
  return parsed and vim.startswith(text, "{") and value or nil
end

local FORMS_OF_TYPE = {
  boolean = { choice_form(true), choice_form(false) },
  integer = { number_form(("a whole number of up to %d digits"):format(MOST_DIGITS), "^%-?%d+$") },
  number = { number_form("a number", "^%-?%d*%.?%d+$") },
  object = { { name = "a JSON object", read = read_object } },
  string = { { name = "text", read = read_text } },
}

---@return boggle.Form[]
local function forms(schema)
  if schema.enum or schema.const ~= nil then
    return vim.tbl_map(choice_form, schema.enum or { schema.const })
  end
  local found = {}
  for _, alternative in ipairs(schema.anyOf or schema.oneOf or {}) do
    vim.list_extend(found, forms(alternative))
  end
  for _, name in ipairs(type(schema.type) == "table" and schema.type or { schema.type }) do
    vim.list_extend(found, name == "array" and { list_form(schema.items or {}) } or FORMS_OF_TYPE[name] or {})
  end
  return #found > 0 and found or FORMS_OF_TYPE.string
end

--- The value, or nil if the text fits no form of the schema.
function M.read(schema, text)
  local all = forms(schema)
  for _, form in ipairs(all) do
    -- Beside other forms a list needs a comma, or a misspelt choice would pass as a list of one.
    if not form.list or #all == 1 or text:find(",") then
      local value = form.read(text)
      if value ~= nil then
        return value
      end
    end
  end
end

--- What the text must be, such as "score or words".
function M.expected(schema)
  local names = vim.tbl_map(function(form)
    return form.name
  end, forms(schema))
  local last = table.remove(names)
  return #names > 0 and ("%s or %s"):format(table.concat(names, ", "), last) or last
end

--- The values that the schema lists by name.
---@return string[]
function M.choices(schema)
  local names = {}
  for _, form in ipairs(forms(schema)) do
    if form.choice then
      table.insert(names, form.name)
    end
  end
  return names
end

return M
