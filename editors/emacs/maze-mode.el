;;; maze-mode.el --- Edit text mazes with maze-lsp  -*- lexical-binding: t -*-

;;; Commentary:
;; Put this file on the `load-path' and (require 'maze-mode).
;; Needs Eglot, and maze-lsp on the PATH.

;;; Code:
(require 'eglot)

(define-derived-mode maze-mode fundamental-mode "Maze"
  "Major mode for text mazes."
  (setq-local comment-start "// ")
  ;; Spaces are cells, so nothing may wrap or indent a row.
  (setq truncate-lines t)
  (electric-indent-local-mode -1))

(add-to-list 'auto-mode-alist '("\\.maze\\'" . maze-mode))
(add-to-list 'eglot-server-programs '(maze-mode "maze-lsp" "serve"))
(add-hook 'maze-mode-hook #'eglot-ensure)

(provide 'maze-mode)
;;; maze-mode.el ends here
