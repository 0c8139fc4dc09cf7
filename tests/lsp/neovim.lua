-- Run by test_neovim.py: nvim -l neovim.lua SET_UP PROBLEM. Prints what it saw, as JSON.
local function await(what, look)
  local found
  assert(vim.wait(60000, function()
    found = look()
    return found
  end, 20), "never came: " .. what)
  return found
end

local function finding(words)
  return vim.iter(vim.diagnostic.get(0)):find(function(each)
    return each.message:find(words, 1, true)
  end)
end

local function act(on, title)
  vim.api.nvim_win_set_cursor(0, { on.lnum + 1, on.col })
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return action.title == title
    end,
  })
end

vim.cmd("filetype on")
dofile(arg[1])
vim.cmd.edit(vim.fn.fnameescape(arg[2]))

local slip = await("the finding", function() return finding("gravety") end)
local underlined = vim.api.nvim_buf_get_text(0, slip.lnum, slip.col, slip.end_lnum, slip.end_col, {})[1]
act(slip, "Use “gravity”")
await("the fix", function() return not finding("gravety") end)
act(await("the next stage", function() return finding("Next stage") end), "Run all stages")
await("the run's end", function() return not finding("Next stage") and not finding("Running") end)
vim.cmd("silent write")
io.stdout:write(vim.json.encode({ underlined = underlined }))
