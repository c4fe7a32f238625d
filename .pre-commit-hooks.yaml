- id: maze-lsp
  name: maze-lsp check
  description: Report the faults of maze files
  entry: maze-lsp check
  args: ['--']
  language: rust
  files: '(?i)\.maze$'
  # It works through the files in parallel itself.
  require_serial: true
