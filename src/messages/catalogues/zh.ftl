### 简体中文。

## 连接

clauses = { $first }；{ $next }
list = { $first }、{ $next }
