-- Copy to ~/.config/nvim/plugin/maze.lua. Needs Neovim 0.11 or later, and maze-lsp on the PATH.
vim.filetype.add({ extension = { maze = "maze" } })

vim.lsp.config("maze_lsp", {
  cmd = { "maze-lsp", "serve" },
  filetypes = { "maze" },
  root_markers = { "maze.toml", ".git" },
  -- The keys of maze.toml, such as: settings = { maze = { settings = { moves = 8 } } },
})
vim.lsp.enable("maze_lsp")

vim.api.nvim_create_autocmd("FileType", {
  pattern = "maze",
  callback = function()
    -- Spaces are cells, so nothing may wrap, add or remove them.
    vim.opt_local.wrap = false
    vim.opt_local.autoindent = false
    vim.opt_local.smarttab = false
    vim.opt_local.softtabstop = 0
    vim.opt_local.textwidth = 0
    vim.opt_local.commentstring = "// %s"
  end,
})
