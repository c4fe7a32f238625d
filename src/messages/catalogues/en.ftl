### English.

## Joining

clauses = { $first }; { $next }
list = { $first }, { $next }
