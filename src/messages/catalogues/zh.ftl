### 简体中文。第一个 `##` 标题之前是短语，它们使用所在消息的参数。

end =
    { $end ->
        [start] 入口
       *[exit] 出口
    }
ground =
    { $is_wall ->
        [yes] 墙
       *[no] 通道
    }
side =
    { $side ->
        [top] 上边的
        [right] 右边的
        [bottom] 下边的
       *[left] 左边的
    }
path =
    { $is_shortest ->
        [yes] 最短通路
       *[no] 通路
    }
compass =
    { $way ->
        [N] 北
        [NE] 东北
        [E] 东
        [SE] 东南
        [S] 南
        [SW] 西南
        [W] 西
       *[NW] 西北
    }

## 连接

clauses = { $first }；{ $next }
list = { $first }、{ $next }
either = { $first } 或 { $last }
both = { $first } 和 { $next }
parts = { $first }，{ $next }
row_of = { $first }、{ $next }
sentence = { $clause }。
sentences = { $first }{ $next }
aside = { $main }（{ $aside }）
about = { $subject }：{ $clause }
and_more = { $list }，另有 { $more } 处
and_others = { $list } 等

## 位置与字符

direction = { compass }
beside = { $room } { compass }侧
glyph_space = “空格”
glyph_empty = “空值”
glyph_thin_wall = “薄墙”
glyph_disputed_wall = “单面墙”
glyph_crowded = “挤在一起的格”
no_glyph = “无”

## 诊断

more_not_shown = { $message }（另有 { $more } 条未显示）
assumed_by_order = { $place } 处的 { $glyph } 暂作{ end }；入口和出口只是按先后顺序区分的
assumed_place = 没有标出{ end }，默认取 { $place }
assumed_centre = 没有标出{ end }，默认取中央的房间
sealed_floor = { $place } 处的通道被墙隔开，从入口走不到
unreachable_exit = 从入口 { $start } 走不到出口 { $exit }
diagonals_would_reach = 允许斜着走就能到达（{ $settings }）
doubt_no_wall = 没有字符被当作墙，但 { $other } 也可能是墙
doubt_wall_or_floor = 暂把 { $taken } 当作墙，但它也可能是通道
doubt_which_wall = 暂把 { $taken } 当作墙，但墙也可能是 { $other }
counting =
    { $x_first ->
        [yes] 先列后行、从 { $origin } 数起
       *[no] 先行后列、从 { $origin } 数起
    }
doubt_numbers = 入口和出口暂按“{ $taken }”理解，即从 { $start } 到 { $exit }；但也可能是“{ $other }”，即从 { $other_start } 到 { $other_exit }
doubt_row = 这一行暂算作迷宫的一行，但也可能是入口和出口的坐标，即从 { $start } 到 { $exit }
glyph_named_twice = 设置中两次用到字符 { $glyph }；一个字符只能有一种含义
end_in_wall = { end } { $place } 在墙里
end_off_grid = { end } { $place } 越界了，迷宫只有 { $rows } 行 { $cols } 列
usual_end_in_wall = 没有标出{ end }，而默认位置 { $place } 是墙
usual_end_off_grid = 没有标出{ end }，而默认位置 { $place } 越界了，迷宫只有 { $rows } 行 { $cols } 列
mark_or_set = 请用 { $glyph } 标出，或设置 `{ $end }=行,列`
if_one_is_open = 如果这里 1 表示通道，请设置 `wall=0`
row_comes_first = 坐标是先行后列，{ $swapped } 才是通道
open_from_other_origin = 若从 { $origin } 数起（`origin={ $origin }`），这里就是通道
path_stays_at_start = 画出的通路没有从入口 { $start } 出发
path_ends_early = 画出的通路止于 { $place }，没有到达出口
path_breaks = 画出的通路在 { $place } 断开了，这一格没有标记
path_hits_wall = 画出的通路撞了墙，位置在 { $wall }
or_went_through = 原先也可能经过 { $place }
disputed_wall = { $wall }的墙只有一边的房间写了；暂按有墙处理
another_start = { $other } 是多余的入口；以 { $first } 为准
loop_at = 这里有回路；在 { $place } 加一堵墙即可断开
loop_beside = 这里有回路；在 { $wall }加一堵墙即可断开
no_outer_wall = 迷宫没有围墙；走到边界即止
no_bottom = 迷宫的下边还没有围墙
gap_at = { side }围墙在 { $place } 有缺口
gap_from = { side }围墙从 { $first } 到 { $last } 有缺口
gap_is_end = { $gap }，暂作{ end }；请用 { $glyph } 标出，或把它堵上
gap_in_short_row = { $gap }，因为这一行太短
gap_out_of_reach = { $gap }，不过从入口走不到这里
gap_in_reach = { $gap }，从入口可以走到这里
lacks_end =
    { $end ->
        [start] 迷宫有出口，却没有入口
       *[exit] 迷宫有入口，却没有出口
    }
goal_entrances = 终点区有 { $entrances } 个进口，比赛只留一个
bare_post = { $room } 东南角的立柱没有连着任何墙
follower_arrives =
    电脑鼠只用{ $is_left ->
        [yes] 左手
       *[no] 右手
    }法则就能到达终点
goal_no_rectangle = 终点区不是完整的矩形
wall_in_goal = 终点区内部有墙，位置在 { $wall }
start_not_in_corner = 入口 { $start } 不在角上
start_lacks_walls = 入口 { $start } 应当三面有墙，现在有 { $walls } 面
row_length = 第 { $row } 行有 { $cells } 格，而迷宫宽 { $width } 格
line_length =
    这一行太{ $is_longer ->
        [yes] 长
       *[no] 短
    }了，迷宫宽 { $rooms } 个房间
line_missing =
    这一行上面少了一行{ $of_posts ->
        [yes] 立柱
       *[no] 房间
    }
read_with_spaces = 行尾缺少的部分按空格处理
wrong_side = 写明的大小是 { $side }，迷宫实际有 { $rows } 行 { $cols } 列
wrong_size = 写明的大小是 { $first }×{ $second }，迷宫实际有 { $rows } 行 { $cols } 列
line_shifted = 这一行与立柱错位了，问题在房间 { $room } 或它之前
stands_for_wall = 房间 { $room } 旁该写墙的位置上出现了 { $content }
misfit = { $place } 处的 { $content } 一格放不下；是漏了分隔符，还是这一行错位了？
a_tab = 制表符（看起来像空格）
an_undecoded_byte = 无法解码的字节（参见设置 `encoding`）
a_letter_like_zero = 字母 { $letter }（看起来像数字 0）
with_invisible = { $glyph }（含有不可见字符）
unknown_glyph = { $place } 处的字符无法识别，暂作{ ground }：{ $glyph }
unknown_glyphs = { $place } 及另外 { $more } 格的字符无法识别，暂作{ ground }：{ $glyph }
unread_line_above = 这一行没有读入；如果写的是入口和出口，请设置 `start=行,列` 和 `exit=行,列`
unread_line_below = 迷宫到上面就结束了，这一行没有读入
no_maze_yet = 这里还没有迷宫
no_maze_binary = 这不是迷宫：它是二进制文件，或者用了别的编码（可用设置 `encoding` 指定）
no_maze_rows = 这不是迷宫：没有一行像是由墙和通道组成的
no_maze_varied = 这不是迷宫：各格的内容种类太多，不像是墙和通道
no_maze_in_layout = 这不是 `layout` 所指定格式的迷宫
no_maze_found = 这里看不出有迷宫；可在数组或字符阵列上方写一行 `maze:` 注释来指明
too_many_cells = 这个迷宫有 { $rows } 行，每行最多 { $cols } 格，超过了 { $limit } 格的上限
too_many_lines = 文件超过了 { $limit } 行的上限

## 结论

found_path = { path }从 { $from } 到 { $to }，共 { $steps } 步
found_path_at_cost = { path }从 { $from } 到 { $to }，共 { $steps } 步（代价 { $cost }）
no_path_between = 从 { $from } 到 { $to } 没有通路
no_path_to_any_exit = 从 { $from } 到各个出口都没有通路
with_dead_ends = { $verdict }，死胡同 { $cells } 格
with_blocked_end = { $verdict }：{ end }被堵住了
no_maze = 没有迷宫
not_solved = 未求解：{ $obstacle }
setting_not_valid = 有设置无效
short_last_row = 最后一行还没写完
needs_start = 缺少入口，可设置 `start=1,1` 这样的坐标
needs_exit = 缺少出口，可设置 `exit=8,8` 这样的坐标
needs_both_ends = 缺少入口和出口，可设置 `start=1,1 exit=8,8` 这样的坐标
guess_other_wall = 结果存疑，墙也可能是 { $glyph }
guess_no_wall = 结果存疑，也可能根本没有墙
guess_other_ends = 结果存疑，入口和出口也可能在别处
guess_glyphs = 暂作{ ground }的字符有 { $glyphs }
legend_entry =
    { $role ->
        [wall] 墙
        [floor] 通道
        [start] 入口
       *[exit] 出口
    } { $glyphs }
layout_named = { $layout } 格式
move_count = { $moves } 个方向
end_assumed = { end }取默认位置
both_ends_assumed = 入口和出口取默认位置

## 悬停提示、代码透镜与大纲

cell_is = { $place } { $state }
end_is = { $place } { end }，{ $state }
state_wall = 墙
state_floor = 通道
state_end = { end }
state_sealed = 从入口走不到
state_dead_end = 死胡同
state_on_path = 通路上的第 { $step } 步
state_never_entered = 未曾走过
post_beside = { $side }的立柱
wall_beside = { $side }的墙
opening_beside = { $side }的开口
opening_would_help = 打通 { $walls } 堵墙就有通路：{ $places }。
shortest_has = 最短通路只需 { $steps } 步。
none_is_shorter = 这已是最短通路。
read_as = 读法：{ $assumptions }。
shown_from = 图的左上角是 { $corner }。
solved_maze_image = 求解后的迷宫
setting_values = 可选值：{ $values }。
lens_solve = 求解
lens_shortest = 最短通路
lens_clear = 清除
lens_preview = 预览
end_symbol = { end } { $place }

## 修复

fix_in_toml = { $title }（写入 maze.toml）
fix_take_as_floor = 把 { $glyphs } 当作通道
fix_take_as_wall = 把 { $glyphs } 当作墙
fix_take_numbers_as = 按“{ $counting }”理解
fix_take_as_row = 把它当作迷宫的一行
fix_row_into_settings = 把它改成入口和出口的设置
fix_name_end_glyphs = 指定 { $start } 为入口、{ $exit } 为出口
fix_write_in_ends = 标出入口和出口
fix_change_to = 改为 `{ $word }`
fix_swap_digits = 把 0 当作墙，1 当作通道
fix_swap_row_and_column = 对调行和列
fix_count_from = 从 { $origin } 数起
fix_open_wall = 打通这堵墙
fix_solve_again = 重新求解
fix_clear_marks = 清除标记
fix_wall_both_rooms = 两边的房间都写上这堵墙
fix_open_both_rooms = 两边的房间都去掉这堵墙
fix_remove_start = 删去这个入口
fix_add_wall = 加一堵墙
fix_add_border = 加上围墙
fix_add_bottom = 补上下边的围墙
fix_mark_gap = 标为{ end }
fix_close_last_row = 把最后一行封上
fix_close_gap = 堵上缺口
fix_close_gaps = 堵上全部 { $gaps } 个缺口
fix_place_end = 把{ end }设在 { $place }
fix_open_goal = 拆除终点区内部的墙
fix_wall_start = 把入口三面围上
fix_trim_row = 截去多出的部分
fix_restore_spaces = 补回行尾的空格
fix_pad_row = 用{ ground }补齐这一行
fix_complete_line = 补全这一行
fix_connect = 打通 { $walls } 堵墙，使它连通
fix_fill = 用墙填满
fix_correct_size = 改正大小
fix_declare_end = 指定 { $glyph } 为{ end }
fix_declare_ground = 指定 { $glyph } 为{ ground }
fix_erase = 擦除 { $count } 个 { $glyph }
fix_replace_with_wall = 把 { $count } 个 { $glyph } 换成墙
fix_open_walls = 打通 { $walls } 堵墙：{ $places }
fix_allow_diagonals = 允许斜着走

## 操作

offer_fill = 生成一个新迷宫
offer_fill_thin = 生成一个薄墙迷宫
offer_solve = 求解：标出通路和死胡同
offer_path = 只标出通路
offer_shortest = 标出一条最短通路
offer_clear = 清除通路和死胡同的标记
offer_remove_wall = 拆除这堵墙
offer_put_wall = 在这里加一堵墙
offer_move_end = 把{ end }移到这里
offer_convert = 转换为{ $layout }
offer_convert_without = 转换为{ $layout }，但会丢掉 { $glyphs }
offer_fix_all = 应用所有安全的修复
layout_packed = 紧排的字符阵列
layout_separated = 带分隔符的矩阵
layout_array = 二维数组（C 语言）
layout_thin = 薄墙格式（电脑鼠）
layout_movingai = 寻路基准地图（Moving AI）
layout_doubled = 每格两个字符宽的格式
layout_box = 用制表线画墙的格式
layout_underscore = 用 `_` 和 `|` 画墙的格式
layout_codes = 每个房间一位十六进制墙码的格式
layout_num = 电脑鼠模拟器 mms 的 .num 文件
layout_judge = 在线评测的输入格式

## 不能修改的原因

no_place_for_setting = 这需要写一项设置，但这个文件没有地方可写
json_takes_no_comment = 要靠一行注释才能再清除这些标记，而 JSON 不允许注释
comment_in_string = 这需要写一行注释，但迷宫的上一行在字符串里
layout_holds_no_marks = 这种格式没有地方写标记；可在悬停提示和预览中查看通路，或先转换为薄墙格式
no_glyph_for_marks = 能用作标记的字符都被迷宫占用了；请设置 `path-glyph` 和 `dead-end-glyph`
marks_would_not_compile = 在数组里写入标记会导致无法编译；可在悬停提示和预览中查看通路
settle_reading_first = 这个迷宫有两种读法；请先解决 `ambiguous-reading`
foreign_dead_ends = 有些死胡同字符不是求解时留下的；要全部擦除，请设置 `dead-end-glyph`
end_needs_room = 入口和出口必须在房间里
end_is_there = 那里已经是{ end }了
array_lacks_value = 数组里没有可以表示它的值
array_mixes_quotes = 数组里有的值带引号，有的不带，较短的行只能手动补齐
no_cell_to_write = 这个字符不在任何一格里，无法改写
would_change_maze_count = 这样改会使文件里迷宫的个数发生变化
would_need_bad_setting = 这需要写一项设置，但写出来是无效的
would_change_size = 空白的边缘在文本里看不出来，这样改会使读到的行数或列数发生变化
would_change_walls = 这样改以后，读到的墙会与本意不符
would_confuse_marks = 这样改以后，就分不清标记和迷宫本身的字符了
would_move_ends = 这样改会使入口或出口的位置发生变化
would_hide_floor = 标记会盖住通道的字符，清除时无法还原
fix_is_gone = 这项修复已不再适用
convert_would_break_file = 转换后，使用这个文件的程序就读不了它了；可用 `maze-lsp convert` 另行输出迷宫
file_not_empty = 文件不是空的
nothing_to_draw = 没有可标出的内容：{ $verdict }

## 语言服务器

text_has_changed = 文本已经改动，请重试
document_not_open = 文档没有打开
editor_takes_no_edits = 编辑器不允许语言服务器修改文本
editor_failed_edit = 编辑器未能完成修改
only_command_writes_toml = 只有命令才能写入 maze.toml
added_settings = 已把 { $pairs } 写入 { $file }。
converted_but = 已转换，但请注意：{ $note }。
nothing_changed = 未作修改：{ $reason }。
too_large_for_editor = 编辑器最多能打开 { $millions }00 万格的迷宫；更大的请用 `maze-lsp generate` 生成

## 搜索过程

no_start_to_push = 入口不通，无法入栈
stack_is_empty = 栈为空
push_start = 入口 { $start } 入栈
push =
    栈顶 { $from } 的{ $way }边{ $is_exit ->
        [yes] 是出口
       *[no] 可通
    }：{ $cell } 入栈
pop =
    栈顶 { $cell } 的{ $way }边{ $obstacle ->
        [dead-end] 是死胡同
        [stack] 已在栈中
        [wall] 是墙
        [corner] 被墙角挡住
       *[edge] 越界
    }：各方向都已试过，出栈
solved_in = 找到通路，共 { $steps } 步
there_is_no_path = 栈已空，没有通路
stack_depth = 栈深：{ $depth }
more_entries = 还有 { $more } 项

## 转换与生成

one_exit_kept = 这种格式只能有一个出口，只保留了 { $exit }
would_read_differently = 写成 { $layout } 格式后，会被读成另一个迷宫
text_misfits = { $place } 处的文本一格放不下
row_is_ragged = 第 { $row } 行与其他行不一样长
would_pass_limit = 写成 { $layout } 格式后，会超过 { $limit } MiB 的上限
tools_take_no_comment = 读取 { $layout } 格式的工具不接受注释；要保留其余信息，请设置 { $pairs }
end_not_on_floor = { end } { $place } 不在通道上
end_moves_to_room = { end } { $from } 不在房间里，已移到房间 { $to }
diagonals_differ = 斜着走时，薄墙和整格的墙规则不同
wall_for_room = { $place } 是墙，而薄墙迷宫在这里应是房间
floor_for_post = { $place } 是通道，而薄墙迷宫在这里应是立柱
even_size = 迷宫的最后一格是 { $last }，而薄墙格式要求行数和列数都是不小于 3 的奇数
glyph_count = { $count } 个 { $glyph }
end_now_written = { end } { $place } 原是默认位置，现已明确标出
lost_marker = { $place } 处没用到的标记已略去
lost_glyphs = 这些字符已改写成普通的通道或墙：{ $glyphs }
lost_marks = 通路和死胡同的标记已略去；重新求解即可标出
lost_size = 写明大小的那一行已略去
lost_second_reading = 这个迷宫有两种读法，这里取了第一种；参见 `ambiguous-reading`
lost_program = 迷宫以外的程序代码已略去
lost_comments = 这种格式不能带标题和注释，已略去
comments_moved = 迷宫周围的文字已改为注释，移到了上方
comment_garbled = 注释里无法解码的字节已丢失
lost_inner_comments = 数组内部的注释已略去
size_not_made = 无法生成 { $rows }×{ $cols } 的迷宫，因为{ $reason }；最接近的可用大小是 { $near_rows }×{ $near_cols }
size_too_small = 太小，放不下墙和通道
size_too_large = 连墙在内最多只能有 { $limit }00 万格
loops_not_a_share = 回路的比例应在 0 到 1 之间（如 0.1），不能是 { $given }
no_seed = 无法取得随机种子：{ $error }

## 设置与文件的错误

no_such_setting = 没有名为 { $key } 的设置
bad_value = `{ $key }` 的值不能是 { $given }，应为：{ $valid }
no_value = `{ $key }` 的值不能为空，应为：{ $valid }
did_you_mean = 是不是想写 `{ $word }`？
form_glyph = 一个字符或数值
form_glyphs = 一个或多个字符，如 `#X` 或 `space`
form_place = 行号和列号，如 `1,1`
form_order = 全部四个或八个方向，如 `S,E,N,W` 或 `D,R,U,L`
form_encoding = 编码的名称，如 `gbk`、`big5` 或 `utf-8`
form_phrase = 一句话，如 `此路不通`
in_initialization_options = 初始化选项有误：{ $fault }
in_editor_settings = 编辑器的设置有误：{ $fault }
in_settings_file = { $file } 第 { $line } 行：{ $fault }
settings_unreadable = 无法读取文件：{ $reason }
bad_toml = TOML 语法有误（{ $detail }）
bad_glob = 通配模式有误（{ $detail }）
override_is_no_table = 覆盖项应是以 `[[overrides]]` 开头的表
override_lacks_files = 覆盖项缺少 `files`：一个通配模式，或它们的列表
files_takes_globs = `files` 的值应是一个通配模式，或它们的列表
toml_has_fault = maze.toml 有错误，请先改正
toml_takes_no_override = 按 maze.toml 现在的写法，无法追加覆盖项
not_a_regular_file = 它不是普通文件
file_too_large = 超过了 { $limit } MiB 的上限
system_error =
    { $kind ->
        [not-found] 文件或文件夹不存在
        [denied] 没有权限
        [folder] 这是一个文件夹
        [no-folder] 这不是文件夹
        [exists] 文件已存在
        [full] 磁盘已满
       *[other] 系统报错（{ $detail }）
    }

## 各项设置

key_moves = 每一步可以走 4 个方向，还是连斜向在内的 8 个方向。默认为 4。
key_order = 回溯法试探各方向的顺序。默认为 E,S,W,N（东、南、西、北）；8 个方向时为 N,NE,E,SE,S,SW,W,NW。
key_corners = 斜着走时，可以从两堵墙之间挤过（squeeze，默认）、可以擦过一堵墙（cut），还是两侧都不能有墙（never）。
key_diagonal_cost = 求最短通路时，斜着走一步的代价。默认为 1。
key_start = 入口的行号和列号，优先于入口字符。
key_exit = 出口的行号和列号，优先于出口字符；1,1;2,2 表示两个出口。
key_wall = 表示墙的字符，取代自动推断的结果。
key_floor = 除常见字符外，还有哪些字符表示通道。
key_start_glyph = 表示入口的字符。
key_exit_glyph = 表示出口的字符。
key_path_glyph = 用来标出通路的字符，取代 *。
key_dead_end_glyph = 用来标出死胡同的字符，取代 @。
key_covered = 被标记盖住的通道字符。如果清除时要用到，求解时会把它单独写成一行注释，清除时再一并删去。
key_covered_ends = 被标记加长的那些行原先在哪里结束。求解时与 covered 一同写入。
key_mazes = 设为 one 时，行间的空行和注释不会把迷宫分成两个。默认为 several。
key_layout = 各格在文本中的排列格式。默认自动推断。
key_origin = 显示和输入坐标时，行号和列号从几数起。默认为 0；JSON 中总是从 0 数起。
key_profile = 启用电脑鼠比赛迷宫的规则（micromouse），或既无回路也无封闭区域的完美迷宫的规则（perfect）。
key_encoding = 命令行按什么编码读取没有 BOM 的迷宫和答案，如 gbk 或 big5。默认为 utf-8。
key_no_path = 除常见说法外，学生的程序在没有通路时还会输出什么。
key_language = 提示信息所用的语言。默认跟随编辑器；命令行则跟随系统。

## 各条规则

maze_block =
    ```maze{ $maze }
    ```
rule_level = 级别：{ $levels }。
raised_level = { $level }；设置 `profile={ $profile }` 后为 { $raised }
not_a_maze_summary = 文件里没有 maze-lsp 能读懂的迷宫。
not_a_maze_doc =
    二进制文件、普通文章和数据表只会得到这一条诊断，而不是成百上千条。超过 2 亿格的迷宫也是如此。
    空文件只给一条提示。

    { $example }
bad_setting_summary = 设置的名称不存在，或取值无效。
bad_setting_doc =
    这项设置会被忽略，所以结果可能不合本意。`maze.toml` 里的错误在该文件中报告。
    如果某个迷宫因此（或因编辑器自己的设置有误）无法求解，编辑器也会在迷宫开头报告。

    { $example }

    修复：改成最接近的有效名称或取值。
ambiguous_reading_summary = 迷宫有两种读法，看不出哪种才对。
ambiguous_reading_doc =
    求解时取第一种读法，并注明结果存疑。在确定读法之前，不评判答案，也不写入或擦除标记。
    `maze-lsp explain --reading 文件` 会列出判断的依据。

    { $example }

    修复：每种读法各有一项，会写好所需的全部设置。
unknown_glyph_summary = 有字符既不是墙、通道，也不是入口、出口或标记。
unknown_glyph_doc =
    每种这样的字符只在首次出现处警告一次。除非有迹象表明它是墙，否则当作通道，照常求解。
    通路可以经过它，但不会把它覆盖。

    { $example }

    修复：指定它的含义（最可能的排在最前）；把它全部换成通道或墙。
missing_start_summary = 迷宫有出口，却没有入口。
missing_start_doc =
    只标了出口时，围墙上唯一的缺口就是入口。这个迷宫没有缺口，或者不止一个。

    { $example }

    修复：把入口设在能走到出口的第一格。
missing_exit_summary = 迷宫有入口，却没有出口。
missing_exit_doc =
    只标了入口时，围墙上的缺口就是出口。这个迷宫没有缺口。

    { $example }

    修复：把出口设在从入口能走到的最后一格。
blocked_endpoint_summary = 入口或出口在墙里，或者越界了。
blocked_endpoint_doc =
    坐标先行后列，从 0 数起（设置 `origin=1` 则从 1 数起）。如果对调行列或换一种数法就能解决，
    诊断中会指出。

    { $example }

    修复：对调行和列；换一种数法；对调 0 和 1 的含义；打通这堵墙。
unreachable_exit_summary = 从入口到某个出口没有通路。
unreachable_exit_doc =
    每个走不到的出口都会报告；相邻的出口格算作一个出口。如果出口只是围墙上的缺口，
    能走到其中一个即可。如果斜着走就能到达，诊断中会指出。

    { $example }

    修复：打通最少的内墙，使入口和出口连通（确为最少）；允许斜着走。
duplicate_start_summary = 迷宫的入口不止一个。
duplicate_start_doc =
    按从上到下、从左到右的顺序，第一个是入口，其余的都会报告。

    { $example }

    修复：删去多余的入口。
missing_border_summary = 围墙有缺口，或者没有围墙。
missing_border_doc =
    只要有一整边是墙，或最外一圈有四分之三是墙，就算有围墙。从入口能走到的缺口会给出警告；
    被当作入口或出口的缺口也一样，以免把无意留下的洞当成门。某一行太短而留下的洞同样如此。
    其他缺口以及完全没有围墙的迷宫，只作为信息报告。围墙若是封闭的其他形状，它外面的空白不算缺口。

    { $example }

    修复：堵上缺口；堵上全部缺口；标为入口或出口；补上下边的围墙；加上围墙。
ragged_row_summary = 某一行比其他行长或短。
ragged_row_doc =
    超出迷宫宽度的格会被忽略，缺少的格算作通道。如果某一行太短，使围墙有了缺口，
    则改报 `missing-border`。

    { $example }

    修复：补回行尾的空格（安全）；补齐这一行；截去多出的部分（只删通道和墙）。
size_mismatch_summary = 迷宫上方写明的大小与实际不符。
size_mismatch_doc =
    大小可以先写行数，也可以先写列数，两种顺序都不符时才报告。数组声明的维数太小时也会报告。

    { $example }

    修复：改正大小。
unread_line_summary = 迷宫旁有一行可能另有含义，但没有读入。
unread_line_doc =
    迷宫前后可以写标题、大小以及入口和出口的坐标。其他含有数字的行会被报告；无论怎么数都不落在
    通道上的坐标，以及最后一个迷宫下方其他文字的第一行，也会被报告。

    { $example }

    请用 `start` 和 `exit` 设置写明它的含义，再把这一行改成注释，或关闭这条规则。
disputed_wall_summary = 相邻的两个房间，一个写了墙，另一个没写。
disputed_wall_doc =
    如果每个房间各自写明四面的墙，每堵内墙就会写两次。两处不一致时，按有墙处理。

    { $example }

    修复：两边都写上这堵墙；两边都去掉。
broken_path_summary = 画出的通路没有把入口和出口连起来。
broken_path_doc =
    在断开的地方报告。只要通路是完整的就行，不必与求解的结果相同。

    { $example }

    修复：重新求解；清除标记。
loop_summary = 两格之间的走法不止一种。
loop_doc =
    完美迷宫没有回路。每个回路都在加一堵墙就能断开的位置报告；排成“田”字的四格通道也算回路。

    { $example }

    修复：加一堵墙。
mouse_start_summary = 入口不是角上三面有墙的房间。
mouse_start_doc =
    比赛中，电脑鼠从角上出发，只有一个方向可走。

    { $example }

    修复：堵上多余的开口，留下朝北或朝南的一个。
mouse_goal_summary = 终点区不是一块畅通的矩形。
mouse_goal_doc =
    终点区的房间必须排满一个矩形，彼此之间不能有墙。

    { $example }

    修复：拆除内部的墙。
mouse_entrances_summary = 终点区的进口不止一个。
mouse_entrances_doc = { $example }
mouse_post_summary = 有立柱没有连着任何墙。
mouse_post_doc =
    只有终点区内部的立柱可以不连墙。

    { $example }
mouse_follower_summary = 电脑鼠只要沿着墙走就能到达终点。
mouse_follower_doc =
    即从入口起，始终用左手或右手扶着墙走。

    { $example }
assumed_endpoint_summary = 没有标出入口或出口，所以取了默认位置。
assumed_endpoint_doc =
    具体取哪一格，见[文件格式](format.md#start-and-exits)。如果取的是围墙上的缺口，则改报 `missing-border`。

    { $example }

    修复：写上入口和出口的字符（数值数组则写成设置）；如果它们是用两个不常见的字符标出的，指明哪个是哪个。
sealed_region_summary = 有些通道从入口走不到。
sealed_region_doc =
    每个区域只报告一次，在开头几格淡色显示。已由其他规则报告的区域（如走不到的出口所在的区域）
    不再重复。

    { $example }

    修复：打通最少的墙，使它连通；用墙填满。

## 迷宫的读法

heading_lines = 所在行
heading_layout = 格式
heading_glyph = 字符
heading_evidence = 依据
heading_taken = 采用
heading_runner_up = 次选
heading_score = 得分
line_range = 第 { $first } 至 { $last } 行
layout_and_size = { $layout }，{ $rows } 行，每行 { $cells } 格
none = 无
source_set = 由设置指定
source_marked = 由字符标出
source_paired = 由只出现一次的两个字符之一标出，按先后顺序区分
source_numbered = 由迷宫旁的坐标给出
source_gap = 未标出，取围墙上的缺口
source_position = 未标出，取默认位置
role_path = 通路的标记
role_dead_end = 死胡同的标记
role_item = 可以通行，不会被覆盖
glyph_use = { $glyph }，{ $cells } 格：{ $role }
a_guess = 推测
term_usual_glyphs = 是常见的字符
term_border = 四周是墙
term_one_region = 通道连成一片
term_endpoints = 入口与出口连通
term_leftovers = 有字符无法解释
term_further_walls = 墙的字符不止一种
term_mostly_wall = 墙过多
term_no_wall = 几乎没有墙
reading_in_doubt = 另一种读法的可能性与此相当，详见 `maze-lsp check`。
runner_up_far_behind = 次选的得分相差很远，不必考虑。
no_runner_up = 没有次选：从设置、格式或字符来看，墙不可能是别的字符。

## 图片

picture_too_large = 迷宫太大，无法画成 { $format }：连墙在内有 { $rows }×{ $cols } 格，而上限是 { $limit }00 万格，每边最多 { $side } 格
png_can_hold_it = 可以改用 PNG
picture_title = 迷宫

## 评判答案

judge_needs_ends = 迷宫要有入口和出口，才能评判答案
valid_no_path = 正确：确实没有通路
false_no_path = 答案说没有通路，其实有一条 { $steps } 步的通路
gives_no_path = 没有给出通路
answer_garbled = 有些字节无法解码：请设置 `encoding`，如 encoding=gbk
with_passages = { $judgement }［{ $passages }］
more_passages = { $passages }，另有 { $more } 处
valid_shortest = 正确，共 { $steps } 步，是最短通路
valid_longer = 正确，共 { $steps } 步，不是最短通路（只需 { $least } 步）
valid_costlier = 正确，共 { $steps } 步，不是最短通路（代价为 { $cost }，最小为 { $least }）
same_as_stack = { $verdict }，与回溯法的结果相同
stack_with_order = 这是回溯法按 `order={ $order }` 试探的结果
parts_from_stack = 在 { $place } 向{ $answer }走，而回溯法向{ $solver }走
goes_past_stack = 在 { $place } 继续向{ $answer }走，而回溯法到此结束
all_paths_valid = 列出的 { $paths } 条通路都正确
false_length = 答案说长度为 { $stated }，但这条通路是 { $steps } 步、{ $cells } 格
which_path = 这是 { $paths } 条通路中的第 { $number } 条
step_begins = 第 { $step } 步从 { $place } 出发，但入口是 { $start }
step_stays = 第 { $step } 步停在 { $from } 没有动
step_off_grid = 第 { $step } 步从 { $from } 走到 { $to }，越界了
step_jumps = 第 { $step } 步从 { $from } 跳到了 { $to }
step_jumps_over = 第 { $step } 步从 { $from } 跳到了 { $to }，漏掉了 { $over }
step_into_wall = 第 { $step } 步从 { $from } 走到 { $to }，那里是墙
step_through_wall = 第 { $step } 步从 { $from } 穿墙走到了 { $to }
step_diagonal = 第 { $step } 步从 { $from } 斜着走到 { $to }，这需要 `moves=8`
step_past_corner = 第 { $step } 步从 { $from } 擦着墙角走到 { $to }，设置 `corners` 不允许这样走
step_returns = 第 { $step } 步又回到了走过的 { $to }
step_missing = 缺少第 { $step } 步：通路止于 { $from }，没有到达出口
step_forks = 第 { $step } 步在 { $from } 分了岔：一条通路无法既经过 { $to } 又经过其余各格
step_too_many = 第 { $step } 步是多余的：不经过 { $to } 就已到达出口
bug_dead_ends_left = 死胡同没有出栈，留在了通路里
bug_end_left_out = 走法是对的，只是漏了{ end }
bug_ends_left_out = 走法是对的，只是漏了入口和出口
bug_swapped = 把行和列对调（当作 x、y）就对了
bug_counts_from = 若从 { $origin } 数起（`origin={ $origin }`）就对了
bug_swapped_and_counts_from = 若从 { $origin } 数起（`origin={ $origin }`），再把行和列对调就对了
length_without_path = 答案说长度为 { $stated }，其实没有通路
length_in_steps = 长度 { $stated } 正是最短通路的步数
length_in_cells = 长度 { $stated } 正是最短通路的格数
length_wrong = 答案说长度为 { $stated }，但最短通路是 { $steps } 步
answer_empty = 内容为空
answer_too_long = 超过了 { $limit }00 万行
answer_holds_nothing = 没有找到坐标、方向序列或画在这个迷宫里的通路
answer_crashed = 程序似乎在给出答案之前就崩溃了
answer_is_echo = 只输出了迷宫，没有画出通路
answer_is_search = 只输出了搜索过程，没有给出通路
answer_unclear = 没有正确的答案，也看不出哪一部分是答案
answer_backwards = 方向序列要倒过来读才是通路
answer_tangled = 各格相邻之处太多，分不清先后；请按行走的顺序列出
answer_conflicts = 给出的几个答案互相矛盾
line_read_as = 第 { $line } 行视为{ $form }
lines_read_as = 第 { $first } 至 { $last } 行视为{ $form }
read_cells = 坐标
read_moves = 方向序列
read_drawing = 画出的通路
read_no_path = “没有通路”
read_length = 长度
read_echo = 迷宫原图
read_search = 搜索过程
read_crash = 崩溃信息

## 命令行：标签与进度

label_error = 错误
label_warning = 警告
label_info = 信息
label_hint = 提示
label_help = 建议
note = 注意：{ $note }
doing_reading = 正在读取
doing_solving = 正在求解
doing_searching = 正在搜索
doing_grading = 正在批改
doing_generating = 正在生成
doing_converting = 正在转换
doing_drawing = 正在绘图
time_left = 还需 { $time }

## 命令行：文件

cant_read = 无法读取 { $file }：{ $reason }
cant_write = 无法写入 { $file }：{ $reason }
cant_create = 无法创建 { $folder }：{ $reason }
cant_print = 无法写到标准输出：{ $reason }
at_line = { $file } 第 { $line } 行：{ $fault }
read_only = 文件是只读的
undecodable = 有些字节不是 { $encoding } 编码；如果是文本文件，请设置 `encoding`，如 --set encoding=gbk
or_save_as_utf8 = { $advice }，或把文件另存为 UTF-8
stdin_takes_no_writing = 无法写回标准输入；请给出文件名
file_left_alone = { $file } 未作修改：{ $reason }
bytes_would_change = 按 { $encoding } 编码写回会改变 { $file } 原有的字节；请先另存为 UTF-8
encoding_lacks_glyph = { $encoding } 编码里没有要写入的字符
maze_label = 第 { $number } 个迷宫（第 { $line } 行）
named_maze_label = 第 { $number } 个迷宫 { $name }（第 { $line } 行）
no_such_maze = 找不到迷宫 { $wanted }
holds_mazes = 文件里有 { $mazes } 个迷宫：{ $labels }
holds_more_mazes = 文件里有 { $mazes } 个迷宫：{ $labels }等
pick_a_maze = 请用 --maze 加序号或名称选定一个

## 各条命令

checked = 检查了 { $files } 个文件：{ $errors } 个错误，{ $warnings } 个警告
fixed_files = 修复了 { $files } 个文件
failed_files = 有 { $files } 个文件未能处理
animate_needs_stack = --animate 只能演示回溯法
trace_needs_stack = --show trace 只能列出回溯法的过程
check_finds = 另有 { $faults } 个问题，可用 `maze-lsp check` 查看
maze_unchanged = 未作修改：{ $reason }
file_unchanged = 文件未作修改：{ $reason }
has_errors = 迷宫有错误
needs_toml = 这需要在 maze.toml 里写一项设置
animate_needs_terminal = --animate 要在终端里使用，这里只给出结果
cant_animate = 这个终端无法播放动画：{ $reason }
player_keys =
    q 退出   空格 { $space ->
        [replay] 重播
        [play] 播放
       *[pause] 暂停
    }   ←→ 单步   +- 调速   { $step }/{ $steps }，每秒 { $speed } 步
answer_is_wrong = 错误：{ $reason }
answer_is_none = 未见答案：{ $reason }
answer_unreadable = 无法读取：{ $reason }
verified = 评判了 { $answers } 份答案：正确 { $valid } 份，错误 { $wrong } 份，未见答案 { $none } 份。
folder_lacks_mazes = { $folder } 里没有 *.maze 文件
folder_lacks_students = { $folder } 里应当每个学生一个文件夹，现在一个也没有
maze_left_out = 略过了一个迷宫：{ $reason }
same_stem = { $file } 与 { $twin } 的主文件名相同
cant_be_solved = { $file } 无法求解
no_file_for_maze = 没有与这个迷宫对应的文件
two_answer_files = { $one } 和 { $other } 都可能是答案
grade_named =
    { $grade ->
        [pass] 通过
        [differs] 不合要求
        [wrong] 错误
        [no-answer] 未见答案
       *[missing] 未交
    }
grade_sign = { $sign } { $grade }
grade_count = { $grade } { $count } 份
heading_student = 学生
heading_passed = 通过
heading_failed = 未通过：
heading_to_look_at = 需人工查看：
graded = 批改了 { $students } 名学生的 { $mazes } 道题：{ $totals }。
give_a_seed = 请用 --seed 指定
give_a_size = 请给出 --rows 和 --cols
seed_drawn = 随机种子：{ $seed }
file_exists = { $file } 已存在，没有写入任何文件；要覆盖请加 --force
wrote_mazes = 已把 { $mazes } 个迷宫写入 { $folder }。
cant_convert = 无法把 { $file } 转换为 { $layout } 格式：{ $reason }
not_a_picture_name = { $file } 的扩展名必须是 .svg、.png 或 .gif
no_picture_written = 没有生成图片；加上 --no-solution 可以只画迷宫
no_maze_files = 没有找到 *.maze 文件；其他扩展名的文件请直接写出，如 文件夹/*.txt
heading_file = 文件
heading_size = 大小
heading_solvable = 有通路
heading_shortest = 最短步数
heading_stack = 回溯步数
heading_turns = 转弯
heading_unique = 最短唯一
heading_dead_ends = 死胡同
heading_junctions = 岔口
heading_loops = 回路
heading_regions = 连通块
heading_fingerprint = 指纹
yes_or_no =
    { $is_so ->
        [yes] 是
       *[no] 否
    }
duplicate_of = { $copy } 与 { $first } 重复
measured = 统计了 { $mazes } 个迷宫：{ $solvable } 个有通路，{ $duplicates } 个重复。
no_such_rule = 没有名为 { $name } 的规则
explain_lists_rules = `maze-lsp explain` 会列出全部规则

## 用法错误

unknown_argument = 不认识参数 { $argument }
unknown_command = 没有名为 { $command } 的命令
missing_arguments = 缺少参数 { $arguments }
argument_twice = { $argument } 只能写一次
arguments_conflict = { $argument } 不能与 { $others } 同时使用
argument_lacks_value = { $argument } 缺少取值
bad_argument = { $argument } 的值不能是 { $value }
argument_takes = 可选值有 { $values }
bad_number = 应为允许范围内的数（{ $detail }）
set_needs_pair = 请写成“名称=值”，如 moves=8
wrong_usage = 用法有误（{ $detail }）
similar_argument = 是不是想写 { $similar }？
try_help = 详细用法见 `--help`。

## clap 写在帮助里的固定用语

clap_usage = 用法:
clap_commands = 命令:
clap_arguments = 参数:
clap_options = 选项:
clap_values_heading = 可选值:
clap_values = 可选值:
clap_default = 默认值:
clap_help = 显示帮助
clap_longer_help = （详细说明用 --help）
clap_shorter_help = （简要说明用 -h）
clap_help_command = 显示本帮助，或某条命令的帮助
clap_version = 显示版本

## 帮助

help_program = 文本迷宫的语言服务器、检查器和求解器
help_exit_status = 退出状态：0 表示正常；1 表示发现错误或警告、没有通路或答案有误；2 表示用法有误或输入无法读取。
help_check = 检查迷宫有什么问题
help_solve = 求解迷宫，标出通路和死胡同
help_verify = 评判程序输出的通路
help_grade = 批改全班作业：每个学生对每个迷宫的答案
help_generate = 生成迷宫，或一套批改用的测试迷宫
help_convert = 把迷宫转换为另一种格式
help_render = 把迷宫画成 SVG 或 PNG，或把搜索过程做成 GIF 动画
help_stats = 统计迷宫的各项指标，找出重复的迷宫
help_explain = 解释一条规则、列出全部规则，或说明文件是怎样读入的
help_completions = 输出命令行补全脚本
help_serve = 通过标准输入输出运行语言服务器
help_stdio = 与 `serve` 相同
help_serve_stdio = 为兼容编辑器而保留；没有别的传输方式
help_editor = 这个进程（即编辑器）结束时，服务器随之退出
help_set = 一项设置，如 moves=8；优先于文件里的注释和 maze.toml
help_stdin_filename = 把标准输入当作这个文件，用于提示信息和查找 maze.toml
help_which_maze = 文件里有多个迷宫时，按序号（从 1 数起）或名称选定一个
help_paths = 文件，或要查找 *.maze 的文件夹；- 表示标准输入 [默认值: 当前文件夹]
help_maze = 迷宫文件；- 表示标准输入
help_fix = 应用安全的修复，不会改变迷宫本身
help_report_text = 附带迷宫片段的文本
help_report_github = 供 `GitHub Actions` 显示的批注
help_write = 把标记写进文件，而不是输出
help_clear = 清除标记，而不是求解
help_animate = 先在终端里演示回溯法的搜索过程
help_solver_stack = 教材上用栈实现的回溯法，同时标出死胡同
help_solver_shortest = 代价最小的通路
help_show_maze = 带标记的迷宫
help_show_path = 只留围墙和通路
help_show_coords = 按行走顺序列出各格的坐标
help_show_table = 每一步的行、列和方向
help_show_moves = 方向序列，写成一行
help_show_trace = 回溯法的每一次入栈和出栈
help_outputs = 程序的完整输出，其中含有坐标、方向序列或画出的通路即可
help_mazes = 存放迷宫的文件夹，或单个迷宫
help_class = 作业文件夹：每个学生一个子文件夹，每个迷宫一个同名的答案文件
help_require = 答案满足什么要求才算通过
help_require_path = 任何一条正确的通路
help_require_shortest = 一条最短通路
help_require_stack = 回溯法按设置 `order` 试探所得的通路
help_require_length = 最短通路的长度，步数或格数均可
help_sheet_text = 成绩表，后附原因
help_sheet_csv = 可用电子表格打开的成绩表
help_sheet_json = 每个学生的每道题各一条记录
help_rows = 行数，含围墙；用 --layout thin 时为房间的行数
help_cols = 列数，数法与行数相同
help_suite = 生成供 `grade` 使用的九个迷宫，各以它能查出的错误命名
help_backtracker = 通道长而曲折，死胡同少
help_prim = 通路较直，两旁有许多短的死胡同
help_kruskal = 短的死胡同多，分布均匀
help_wilson = 每种迷宫出现的概率相同
help_seed = 随机种子，种子相同则迷宫相同 [默认值: 随机选取并显示]
help_loops = 在可拆的墙中再打通多大比例，如 0.1 或 10%
help_count = 生成几个迷宫，种子依次加一
help_out_folder = 写入这个文件夹里的 maze-种子.maze，而不是输出
help_force = 覆盖已有的文件
help_picture = 要生成的图片：.svg、.png，或演示搜索过程的 .gif
help_no_solution = 只画墙、入口和出口
help_answer = 把程序的答案与求得的通路画在一起，并标出最先走错的一步
help_numbers = 加上网格和行号、列号
help_rule = 规则的名称，如 missing-border
help_reading = 说明文件的读法、依据和次选的读法；- 表示标准输入
