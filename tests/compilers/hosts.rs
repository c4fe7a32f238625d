//! Programs with a maze in them. Some check their own array, for what a compiler would let pass.

pub type Host = &'static str;

pub const C: &[Host] = &[
    include_str!("../fixtures/hosts/border-define.c"),
    include_str!("../fixtures/hosts/border-nul.c"),
    include_str!("../fixtures/hosts/convert-loses-comments.c"),
    include_str!("../fixtures/hosts/letter-in-ints.c"),
    "int maze[3 * 4] = {\n  0, 0, 1, 0,\n  1, 0, 0, 0,\n  1, 1, 1, 0\n};\n",
    "#include <stdbool.h>\nbool maze[][3] = {\n  {false, false, true},\n  {true, false, true},\n  {true, false, false}};\n",
    "char maze[3][5] = {\n  {'#','#','#','#','#'},\n  {'#','S',' ',' ','E'},\n  {'#','#','#','#','#'}};\n",
    "#define N 6\nchar maze[N][N] = {\r\n  \"#####\",\r\n  \"#S #\",\r\n  \"#  E#\",\r\n  \"#####\"};\r\n",
    "const char *maze[] = {\n  \"S.?.\", /* a trap */\n  \"##.#\",\n  \"E...\"\n};\n",
    "const char *maze =\n  \"#####\\n\"\n  \"#S  #\\n\"\n  \"# # #\\n\"\n  \"#####\\n\";\n",
    "#define MAZE { \\\n  {0,0,1}, \\\n  {1,0,1}, \\\n  {1,0,0} }\nint maze[3][3] = MAZE;\n",
    "/* The maze\n   to solve. */ int maze[3][3] = {{0,0,1},{1,0,1},{1,0,0}};\n",
    "typedef int Grid[3][3];\nGrid maze = {\n  {0,0,1},\n  {1,0,1},\n  {1,0,0}};\n",
    "enum { W, O };\nint maze[3][4] = {\n  {W,W,W,W},\n  {W,O,O,W},\n  {W,W,W,W}};\n",
];

pub const PYTHON: &[Host] = &[
    include_str!("../fixtures/hosts/return.py"),
    include_str!("../fixtures/hosts/shebang.py"),
    include_str!("../fixtures/hosts/typed.py"),
    "maze = [\n  0, 0, 1, 0,\n  1, 0, 0, 0,\n  1, 1, 1, 0,\n]\nassert len(maze) == 12\n",
    "maze = [\n  [False, False, True],\n  [True, False, True],  # narrow\n  [True, False, False],\n]\n",
    "maze = \"\"\"\\\n#####\n#S  #\n# #E#\n#####\n\"\"\"\nassert 'maze' not in maze\n",
    "maze = '''S..#\n##.#\n#...\n#.#E'''.split()\nassert len(set(map(len, maze))) == 1\n",
    "if True:\n    maze = \\\n        ['#####',\n         '#S #',\n         '# ?E#',\n         '#####']\n",
    "maze = (('S', '.', '#'),\n        ('#', '.', '#'),\n        ('#', '.', 'E'))\n",
    "maze = [\n  list('S..#'),\n  list('##.#'),\n  list('E...'),\n]\n",
    "note = '''a\nb'''; maze = [[0,0,1],[1,0,1],[1,0,0]]\nassert 'maze' not in note\n",
    "maze = [\n  [0, 0, 0],\n  [1, 1, 0],\n  [0, 0, 0]]\nother_maze = [\n  'S.#',\n  '#.#',\n  '#.E']\n",
];

pub const JAVASCRIPT: &[Host] = &[
    include_str!("../fixtures/hosts/bare.js"),
    "#!/usr/bin/env node\nconst maze = [[0,0,1],[1,0,1],[1,0,0]];\n",
    "const maze = [\n  0, 0, 1, 0,\n  1, 0, 0, 0,\n  1, 1, 1, 0,\n];\nif (maze.length !== 12) throw 'resized';\n",
    "const maze = [\n  [false, false, true],\n  [true, false, true], // narrow\n  [true, false, false],\n];\n",
    "const maze = `\n#####\n#S  #\n# #E#\n#####`;\nif (maze.includes('maze')) throw 'a comment';\n",
    "const maze = `+--+--+\n|S    |\n+--+  +\n|    G|\n+--+--+`;\n",
    "const level = { name: 'one', maze: [\n  '#####',\n  '#S #',\n  '# $E#',\n  '#####',\n] };\n",
    "const maze = [\n  ['S', '', '#'],\n  ['#', '', '#'],\n  ['#', '', 'E'],\n];\n",
    "const note = `a\nb`, maze = [[2,0,1],[1,0,1],[1,0,3]];\nif (note.includes('maze')) throw 'a comment';\n",
    "const maze = [\n  [1, 1, 1, 1],\n  [1, 'S', 0, 1],\n  [1, 0, 'E', 1],\n  [1, 1, 1, 1],\n];\nif (maze.flat().some(it => it === '0' || it === '1')) throw 'quoted';\n",
    "const maze = [\n  ['S', 0, 1],\n  [1, 0],\n  [1, 0, 'E'],\n];\n",
];
