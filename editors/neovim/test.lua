-- From the project's root, with maze-lsp on the PATH:
--   nvim --clean --headless -n -l editors/neovim/test.lua
dofile("editors/neovim/maze.lua")

local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 10), "gave up waiting for " .. what)
end

local function text()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function choose(kind)
  vim.lsp.buf.code_action({ context = { only = { kind }, diagnostics = {} }, apply = true })
end

vim.cmd.edit("examples/classic.maze")
local original = text()
wait_for("the first diagnostics", function() return #vim.diagnostic.get(0) == 2 end)

vim.api.nvim_buf_set_lines(0, 7, 8, true, { "##########" })
wait_for("the unreachable exit", function() return #errors() == 1 end)
local found = errors()[1]
assert(found.code == "unreachable-exit" and found.lnum == 8 and found.col == 8, vim.inspect(found))
vim.api.nvim_buf_set_lines(0, 7, 8, true, { original[8] })
wait_for("the error to go", function() return #errors() == 0 end)

vim.api.nvim_win_set_cursor(0, { 2, 1 })
vim.lsp.buf.hover()
wait_for("the hover", function() return vim.b.lsp_floating_preview ~= nil end)
local hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true)
assert(vim.list_contains(hover, "██S * ██@ @ @ ██  ██"), vim.inspect(hover))

local solved = vim.fn.readfile("tests/fixtures/classic/four-way.solved.maze")
choose("refactor.rewrite.maze.solve")
wait_for("the solution", function() return vim.deep_equal(text(), solved) end)
choose("refactor.rewrite.maze.clear")
wait_for("the marks to go", function() return vim.deep_equal(text(), original) end)

io.stdout:write("neovim: 1 passed, 0 failed\n")
