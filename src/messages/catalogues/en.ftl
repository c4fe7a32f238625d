### English. Above the first `##` heading stand phrases, which share the arguments of the message that uses them.

end =
    { $end ->
        [start] start
       *[exit] exit
    }
ground =
    { $is_wall ->
        [yes] wall
       *[no] floor
    }
side =
    { $side ->
        [top] top
        [right] right
        [bottom] bottom
       *[left] left
    }
path =
    { $is_shortest ->
        [yes] shortest path
       *[no] path
    }
steps =
    { $steps } { $steps ->
        [one] step
       *[other] steps
    }
walls =
    { $walls } { $walls ->
        [one] wall
       *[other] walls
    }
rows =
    { $rows } { $rows ->
        [one] row
       *[other] rows
    }
columns =
    { $cols } { $cols ->
        [one] column
       *[other] columns
    }
cells =
    { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
files =
    { $files } { $files ->
        [one] file
       *[other] files
    }
mazes =
    { $mazes } { $mazes ->
        [one] maze
       *[other] mazes
    }

## Joining

clauses = { $first }; { $next }
list = { $first }, { $next }
either = { $first } or { $last }
both = { $first } and { $next }
parts = { $first }, { $next }
row_of = { $first } { $next }
sentence = { $clause }.
sentences = { $first } { $next }
aside = { $main } ({ $aside })
about = { $subject }: { $clause }
and_more = { $list } and { $more } more
and_others = { $list } and others

## Places and glyphs

direction =
    { $way ->
        [N] north
        [NE] north-east
        [E] east
        [SE] south-east
        [S] south
        [SW] south-west
        [W] west
       *[NW] north-west
    }
beside =
    { $way ->
        [N] north
        [NE] northeast
        [E] east
        [SE] southeast
        [S] south
        [SW] southwest
        [W] west
       *[NW] northwest
    } of { $room }
glyph_space = space
glyph_empty = empty
glyph_thin_wall = thin wall
glyph_disputed_wall = disputed wall
glyph_crowded = crowded cell
no_glyph = nothing

## Diagnostics

more_not_shown = { $message } ({ $more } more not shown)
assumed_by_order = { $glyph } at { $place } is taken as the { end }; only their order says which is which
assumed_place = no { end } is marked, so { $place } is taken
assumed_centre = no { end } is marked, so the rooms in the centre are taken
sealed_floor = the floor at { $place } is sealed off from the start
unreachable_exit = the exit { $exit } can't be reached from the start { $start }
diagonals_would_reach = diagonal moves would reach it ({ $settings })
doubt_no_wall = no glyph is taken as a wall, but { $other } could be one
doubt_wall_or_floor = { $taken } is taken as the wall, but could as well be floor
doubt_which_wall = { $taken } is taken as the wall, but { $other } could as well be
counting =
    { $x_first ->
        [yes] x and y from { $origin }
       *[no] row and column from { $origin }
    }
doubt_numbers = the endpoints are taken as { $taken }, { $start } to { $exit }, but could as well be { $other }, { $other_start } to { $other_exit }
doubt_row = this line is taken as a row, but could as well name the endpoints, { $start } to { $exit }
glyph_named_twice = the settings name the glyph { $glyph } twice; a glyph has one role
end_in_wall = the { end } { $place } is in a wall
end_off_grid = the { end } { $place } is off the grid, which has { rows } and { columns }
usual_end_in_wall = no { end } is marked, and the usual place, { $place }, is in a wall
usual_end_off_grid = no { end } is marked, and the usual place, { $place }, is off the grid, which has { rows } and { columns }
mark_or_set = mark one with { $glyph }, or set `{ $end }=ROW,COL`
if_one_is_open = if 1 is open here, set `wall=0`
row_comes_first = the row comes first, and { $swapped } is open
open_from_other_origin = counted from { $origin } (`origin={ $origin }`) it is open
path_stays_at_start = the drawn path doesn't leave the start { $start }
path_ends_early = the drawn path ends at { $place }, before it reaches an exit
path_breaks = the drawn path breaks at { $place }, which is not marked
path_hits_wall = the drawn path runs into the wall { $wall }
or_went_through = or it went through { $place }
disputed_wall = only one of its two rooms has the wall { $wall }; it is taken as a wall
another_start = { $other } is another start; the one at { $first } counts
loop_at = a loop runs through here; a wall at { $place } would break it
loop_beside = a loop runs through here; a wall { $wall } would break it
no_outer_wall = the maze has no outer wall; the edge of the grid stops a path instead
no_bottom = the maze has no bottom side yet
gap_at = the { side } side has a gap at { $place }
gap_from = the { side } side has a gap from { $first } to { $last }
gap_is_end = { $gap }, taken as the { end }; mark it with { $glyph } or close it
gap_in_short_row = { $gap }, where the row ends too soon
gap_out_of_reach = { $gap }, which the start doesn't reach
gap_in_reach = { $gap }, which the start reaches
lacks_end =
    { $end ->
        [start] the maze has an exit but no start
       *[exit] the maze has a start but no exit
    }
goal_entrances = the goal has { $entrances } entrances, and contests give it one
bare_post = the post south-east of { $room } has no wall
follower_arrives =
    a mouse that keeps its { $is_left ->
        [yes] left
       *[no] right
    } hand on the wall reaches the goal
goal_no_rectangle = the goal's rooms don't fill a rectangle
wall_in_goal = the wall { $wall } is inside the goal
start_not_in_corner = the start { $start } is not in a corner
start_lacks_walls = the start { $start } has { walls }, and should have three
row_length = row { $row } has { cells }, but the maze is { $width } wide
line_length =
    this line is { $is_longer ->
        [yes] longer
       *[no] shorter
    } than the maze, which is { $rooms } { $rooms ->
        [one] room
       *[other] rooms
    } wide
line_missing =
    a line of { $of_posts ->
        [yes] posts
       *[no] rooms
    } is missing above this one
read_with_spaces = it is read as if it ended in spaces
wrong_side = the size is given as { $side }, but the maze has { rows } and { columns }
wrong_size = the size is given as { $first } by { $second }, but the maze has { rows } and { columns }
line_shifted = this line has shifted against the posts, at or before the room { $room }
stands_for_wall = { $content } stands where a wall belongs, beside the room { $room }
misfit = { $content } at { $place } doesn't fit one cell; is a separator missing, or the row shifted?
a_tab = a tab, which looks like spaces,
an_undecoded_byte = a byte that did not decode (see the setting `encoding`)
a_letter_like_zero = the letter { $letter }, which looks like a zero,
with_invisible = { $glyph }, with an invisible character,
unknown_glyph = { $glyph } at { $place } is not a known glyph, and is taken as { ground }
unknown_glyphs =
    { $glyph } at { $place } and in { $more } more { $more ->
        [one] cell
       *[other] cells
    } is not a known glyph, and is taken as { ground }
unread_line_above = this line is not read; if it names the endpoints, set `start=ROW,COL` and `exit=ROW,COL`
unread_line_below = the grid ends above this line, which is not read
no_maze_yet = there is no maze here yet
no_maze_binary = this is not a maze: it is binary, or text in another encoding, which the setting `encoding` can name
no_maze_rows = this is not a maze: no line of it looks like a row of walls and floor
no_maze_varied = this is not a maze: its cells hold too many different things to be walls and floor
no_maze_in_layout = this is not a maze in the layout that `layout` names
no_maze_found = nothing here is plainly a maze; a `maze:` comment above an array or a grid says that it is one
too_many_cells = this grid has { $rows } rows of up to { $cols } cells; the limit is { $limit } cells
too_many_lines = this file has more than { $limit } lines, which is the limit

## Verdicts

found_path = { path } of { steps } from { $from } to { $to }
found_path_at_cost = { path } of { steps } (cost { $cost }) from { $from } to { $to }
no_path_between = no path from { $from } to { $to }
no_path_to_any_exit = no path from { $from } to an exit
with_dead_ends =
    { $verdict }, { $cells } { $cells ->
        [one] dead end
       *[other] dead ends
    }
with_blocked_end = { $verdict }: the { end } is blocked
no_maze = no maze
not_solved = not solved: { $obstacle }
setting_not_valid = a setting is not valid
short_last_row = the last row is not whole yet
needs_start = it needs a start, such as `start=1,1`
needs_exit = it needs an exit, such as `exit=8,8`
needs_both_ends = it needs a start and an exit, such as `start=1,1 exit=8,8`
guess_other_wall = in doubt, as { $glyph } may be the wall
guess_no_wall = in doubt, as there may be no wall
guess_other_ends = in doubt, as the endpoints may be others
guess_glyphs = { $glyphs } taken as { ground }
legend_entry =
    { $role ->
        [wall] wall
        [floor] floor
        [start] start
       *[exit] exit
    } { $glyphs }
layout_named = { $layout }
move_count = { $moves } moves
end_assumed = { end } assumed
both_ends_assumed = start and exit assumed

## The hover, lenses and the outline

cell_is = { $place } { $state }
end_is = { $place } { end }, { $state }
state_wall = wall
state_floor = floor
state_end = { end }
state_sealed = sealed off from the start
state_dead_end = dead end
state_on_path = on the path at step { $step }
state_never_entered = never entered
post_beside = post { $side }
wall_beside = wall { $side }
opening_beside = opening { $side }
opening_would_help = Opening { walls } would make one: { $places }.
shortest_has = The shortest path has { steps }.
none_is_shorter = No path is shorter.
read_as = Read as: { $assumptions }.
shown_from = Shown from { $corner }.
solved_maze_image = The solved maze
setting_values = Values: { $values }.
lens_solve = Solve
lens_shortest = Shortest path
lens_clear = Clear
lens_preview = Preview
end_symbol = { end } { $place }

## Fixes

fix_in_toml = { $title }, in maze.toml
fix_take_as_floor = Take { $glyphs } as floor
fix_take_as_wall = Take { $glyphs } as the wall
fix_take_numbers_as = Take them as { $counting }
fix_take_as_row = Take it as a row
fix_row_into_settings = Turn it into settings for the start and the exit
fix_name_end_glyphs = Say that { $start } is the start and { $exit } the exit
fix_write_in_ends = Write in the start and the exit
fix_change_to = Change to `{ $word }`
fix_swap_digits = Take 0 as wall and 1 as floor
fix_swap_row_and_column = Swap row and column
fix_count_from = Count from { $origin }
fix_open_wall = Open the wall
fix_solve_again = Solve again
fix_clear_marks = Clear the marks
fix_wall_both_rooms = Give both rooms the wall
fix_open_both_rooms = Open it in both rooms
fix_remove_start = Remove this start
fix_add_wall = Add a wall
fix_add_border = Add a border
fix_add_bottom = Add the bottom side
fix_mark_gap = Mark it as the { end }
fix_close_last_row = Close the last row
fix_close_gap = Close the gap
fix_close_gaps = Close all { $gaps } gaps
fix_place_end = Place the { end } at { $place }
fix_open_goal = Remove the walls inside the goal
fix_wall_start = Wall the start on three sides
fix_trim_row = Trim the row
fix_restore_spaces = Restore trailing spaces
fix_pad_row = Pad the row with { ground }
fix_complete_line = Complete the line
fix_connect = Connect it by opening { walls }
fix_fill = Fill it with wall
fix_correct_size = Correct the size
fix_declare_end = Declare { $glyph } as the { end }
fix_declare_ground = Declare { $glyph } as { ground }
fix_erase = Erase { $count } { $glyph }
fix_replace_with_wall = Replace { $count } { $glyph } with wall
fix_open_walls = Open { walls }: { $places }
fix_allow_diagonals = Allow diagonal moves

## Actions

offer_fill = Fill with a new maze
offer_fill_thin = Fill with a new maze of thin walls
offer_solve = Solve: insert the path and the dead ends
offer_path = Insert the path only
offer_shortest = Insert a shortest path
offer_clear = Clear the path and the dead ends
offer_remove_wall = Remove this wall
offer_put_wall = Put a wall here
offer_move_end = Move the { end } here
offer_convert = Convert to { $layout }
offer_convert_without = Convert to { $layout }, without { $glyphs }
offer_fix_all = Apply all safe fixes
layout_packed = a packed grid
layout_separated = a separated grid
layout_array = a C array
layout_thin = thin walls (micromouse)
layout_movingai = a Moving AI map
layout_doubled = cells two characters wide
layout_box = box-drawing walls
layout_underscore = walls of `_` and `|`
layout_codes = a hex wall code for each room
layout_num = a .num file (mms)
layout_judge = a judge's input

## Why an edit is not made

no_place_for_setting = that needs a setting, which this file has no place for
json_takes_no_comment = the marks could only be cleared again with a comment, which JSON does not allow
comment_in_string = that needs a comment, and the line above the maze is inside a string
layout_holds_no_marks = this layout has no place for marks; the hover and the preview show the path, and converting to thin walls gives it one
no_glyph_for_marks = the maze uses every glyph that marks are drawn with; set `path-glyph` and `dead-end-glyph`
marks_would_not_compile = marks among the values of an array would not compile; the hover and the preview show the path
settle_reading_first = the maze can be read in two ways; settle `ambiguous-reading` first
foreign_dead_ends = some of the dead ends' glyphs are no solver's work; set `dead-end-glyph` to erase them all
end_needs_room = a start or an exit must be in a room
end_is_there = the { end } is there already
array_lacks_value = the array has no value that could stand for that
array_mixes_quotes = the array mixes quoted and bare values, so its short rows must be filled by hand
no_cell_to_write = the glyph stands where the layout has no cell to write
would_change_maze_count = the file would then hold another number of mazes
would_need_bad_setting = that needs a setting which would not be valid
would_change_size = the maze would then read with other rows or columns, as a blank edge can't be seen in the text
would_change_walls = the maze would then read with other walls than were meant
would_confuse_marks = the marks could then not be told from the maze's own glyphs
would_move_ends = the start or the exit would then be somewhere else
would_hide_floor = the marks would hide the floor, which clearing could not bring back
fix_is_gone = that fix no longer applies
convert_would_break_file = the file would no longer be read by what it is for; `maze-lsp convert` prints the maze
file_not_empty = the file is not empty
nothing_to_draw = there is nothing to draw: { $verdict }

## The server

text_has_changed = the text has changed since; try again
document_not_open = the document is not open
editor_takes_no_edits = the editor doesn't let a server apply edits
editor_failed_edit = the editor failed to apply the edit
only_command_writes_toml = only a command can write to maze.toml
added_settings = Added { $pairs } to { $file }.
converted_but = Converted, but { $note }.
nothing_changed = Nothing was changed: { $reason }.
too_large_for_editor = an editor can open at most { $millions } million cells; `maze-lsp generate` makes larger mazes

## The search, step by step

no_start_to_push = there is no open start to push
stack_is_empty = the stack is empty
push_start = push the start, { $start }
push =
    { $way } of { $from } is { $is_exit ->
        [yes] the exit
       *[no] open
    }: push { $cell }
pop =
    { $way } of { $cell } is { $obstacle ->
        [dead-end] a dead end
        [stack] on the stack
        [wall] a wall
        [corner] cut off by a corner
       *[edge] off the grid
    }: no direction left, pop
solved_in = solved in { steps }
there_is_no_path = there is no path
stack_depth = stack: { $depth }
more_entries = { $more } more

## Converting and generating

one_exit_kept = the layout holds one exit, so only { $exit } is kept
would_read_differently = as { $layout } this would read as a different maze
text_misfits = the text at { $place } doesn't fit one cell
row_is_ragged = row { $row } is not as long as the others
would_pass_limit = as { $layout } this maze would pass the limit of { $limit } MiB
tools_take_no_comment = the tools that read { $layout } accept no comment; to keep the rest, set { $pairs }
end_not_on_floor = the { end } at { $place } is not on the floor
end_moves_to_room = the { end } at { $from } is in no room, and moves to room { $to }
diagonals_differ = a diagonal move passes thin walls and blocks differently
wall_for_room = { $place } is a wall, where thin walls have a room
floor_for_post = { $place } is open, where thin walls have a post
even_size = the grid ends at { $last }, but thin walls need an odd number of rows and of columns, at least 3
glyph_count = { $count } { $glyph }
end_now_written = the { end } at { $place } was assumed, and is now written in
lost_marker = the unused marker at { $place } is left out
lost_glyphs = { $glyphs } are left out, and written as plain floor or wall
lost_marks = the drawn path and dead ends are left out; solving draws them again
lost_size = the line that states the size is left out
lost_second_reading = the maze can be read in two ways, and the first was taken; see `ambiguous-reading`
lost_program = the program around the maze is left out
lost_comments = the layout holds no title or comments, so they are left out
comments_moved = the text around the grid now stands above it, as comments
comment_garbled = a comment has lost bytes that did not decode
lost_inner_comments = the comments inside the array are left out
size_not_made = a maze of { $rows }x{ $cols } can't be made, as { $reason }; the nearest that can is { $near_rows }x{ $near_cols }
size_too_small = it is too small for its walls and corridors
size_too_large = a grid may have { $limit } million cells, walls included
loops_not_a_share = loops is a share from 0 to 1, such as 0.1, not { $given }
no_seed = can't draw a seed: { $error }

## Faults in settings and files

no_such_setting = there is no setting called { $key }
bad_value = `{ $key }` takes { $valid }, not { $given }
no_value = `{ $key }` takes { $valid }, not nothing
did_you_mean = did you mean `{ $word }`?
form_glyph = one glyph or value
form_glyphs = one or more glyphs, such as `#X` or `space`
form_place = a row and a column, such as `1,1`
form_order = all four or all eight directions, such as `S,E,N,W` or `D,R,U,L`
form_encoding = the name of an encoding, such as `gbk`, `big5` or `utf-8`
form_phrase = a phrase, such as `Sin salida`
in_initialization_options = in the initialization options: { $fault }
in_editor_settings = in the editor's settings: { $fault }
in_settings_file = in { $file }, line { $line }: { $fault }
settings_unreadable = the file can't be read: { $reason }
bad_toml = { $detail }
bad_glob = { $detail }
override_is_no_table = an override is a table that starts with `[[overrides]]`
override_lacks_files = an override needs `files`: a glob or a list of globs
files_takes_globs = `files` takes a glob or a list of globs
toml_has_fault = maze.toml has a fault, which must be mended first
toml_takes_no_override = maze.toml is not in a form that an override can be added to
not_a_regular_file = it is not a regular file
file_too_large = it is larger than the limit of { $limit } MiB
system_error =
    { $kind ->
       *[other] { $detail }
    }

## The settings

key_moves = Whether a step may go in 4 directions or, with diagonals, in 8. The default is 4.
key_order = The order in which the stack solver tries directions. The default is E,S,W,N; with 8 moves, N,NE,E,SE,S,SW,W,NW.
key_corners = A diagonal step may pass between two walls (squeeze, the default), beside one (cut) or beside none (never).
key_diagonal_cost = What a diagonal step costs the shortest solver. The default is 1.
key_start = The start's row and column. It outranks a start glyph.
key_exit = The exit's row and column; 1,1;2,2 names two. It outranks exit glyphs.
key_wall = The glyphs that are walls, in place of the inferred one.
key_floor = Glyphs that are floor, beside the usual ones.
key_start_glyph = The glyph that marks the start.
key_exit_glyph = The glyph that marks an exit.
key_path_glyph = The glyph that draws the path, in place of *.
key_dead_end_glyph = The glyph that draws dead ends, in place of @.
key_covered = The floor that lies under the marks. Solving writes it, at the start of a comment of its own, where clearing would need it. Clearing takes that comment out.
key_covered_ends = Where the rows that marks have lengthened ended. Solving writes it beside covered.
key_mazes = With one, empty lines and comments between rows never part two mazes. The default is several.
key_layout = How cells stand in the text. The default is to infer it.
key_origin = The number of the first row and column, as shown and typed. The default is 0, and JSON always counts from 0.
key_profile = Turns on the rules for contest mazes (micromouse), or for mazes with no loops and no sealed regions (perfect).
key_encoding = How the command line decodes mazes and answers that have no BOM, such as gbk or big5. The default is utf-8.
key_no_path = What a course's programs print when there is no path, beside the usual phrases.
key_language = The language of messages. The default is the editor's, or on the command line the system's.

## The rules

maze_block =
    ```maze{ $maze }
    ```
rule_level = Level: { $levels }.
raised_level = { $level }; { $raised } with `profile={ $profile }`
not_a_maze_summary = The file holds no grid that maze-lsp can read.
not_a_maze_doc =
    Binary files, prose and tables of numbers get this one diagnostic in place of
    hundreds. So does a grid of more than 200 million cells. An empty file gets only a hint.

    { $example }
bad_setting_summary = A setting has an unknown key or a value that it can't take.
bad_setting_doc =
    The setting is ignored, so the answer might not be the one that was meant. A fault in `maze.toml` is
    reported in that file. An editor also shows it, or a fault in its own settings, at the top of each
    maze that it keeps from being solved.

    { $example }

    Fix: change it to the nearest valid key or value.
ambiguous_reading_summary = The maze can be read in two ways, and neither is clearly right.
ambiguous_reading_doc =
    It is solved under the first reading, and every answer says that it is in doubt. Until that is settled,
    no answer is judged, and no mark is written or erased. `maze-lsp explain --reading FILE` shows the
    evidence.

    { $example }

    Fixes: one for each reading, which sets all that it needs.
unknown_glyph_summary = A glyph is not known as wall, floor, start, exit or mark.
unknown_glyph_doc =
    There is one warning for each such glyph, where it first stands. It is taken for floor, unless the
    evidence says wall, and the maze is solved. A path passes over it and leaves it standing.

    { $example }

    Fixes: declare what it is, the likeliest meaning first; replace it, wherever it stands, with floor or wall.
missing_start_summary = The maze has an exit and no start.
missing_start_doc =
    With only an exit marked, the start is the one gap in the border. This maze has none, or several.

    { $example }

    Fix: place a start in the first cell from which the exit can be reached.
missing_exit_summary = The maze has a start and no exit.
missing_exit_doc =
    With only a start marked, the exits are the gaps in the border. This maze has none.

    { $example }

    Fix: place an exit in the last cell that the start reaches.
blocked_endpoint_summary = The start or an exit is in a wall, or off the grid.
blocked_endpoint_doc =
    Coordinates are row, then column, counted from 0 unless `origin=1`. The message says so when swapping
    the two, or counting from the other number, would mend it.

    { $example }

    Fixes: swap row and column; count from the other origin; swap what 0 and 1 mean; open the wall.
unreachable_exit_summary = No path leads from the start to an exit.
unreachable_exit_doc =
    Each exit that can't be reached is reported; exit cells that touch are one exit. Where the exits are
    only gaps in the border, it is enough that one can be reached. The message says so when diagonal moves
    would get there.

    { $example }

    Fixes: open the fewest inner walls that join start and exit (an exact minimum); allow diagonal moves.
duplicate_start_summary = The maze has more than one start.
duplicate_start_doc =
    The first in reading order is the start, and each later one is reported.

    { $example }

    Fix: remove it.
missing_border_summary = The outer wall has a gap, or there is none.
missing_border_doc =
    A maze is bordered when a whole side, or three quarters of its outer ring, is wall. A gap that the
    start reaches is a warning, and so is one that is taken as an endpoint, because a hole made by accident
    must not pass as a door. So is the hole that a short row leaves. Other gaps, and a maze with no border at
    all, are only reported for information. What lies outside a closed outline of another shape is no gap.

    { $example }

    Fixes: close the gap; close all gaps; mark it as the start or the exit; add the bottom side; add a
    border.
ragged_row_summary = A row is longer or shorter than the others.
ragged_row_doc =
    Cells past the maze's width are ignored, and cells that a row lacks are floor. A short row that leaves a
    hole in the border is a `missing-border` instead.

    { $example }

    Fixes: restore the trailing spaces (safe); pad the row; trim it, which takes only floor and wall.
size_mismatch_summary = The size above the grid is not the grid's size.
size_mismatch_doc =
    A size may name rows or columns first, and is reported only when it fits neither way. An array's
    declared dimensions are reported when they are too small.

    { $example }

    Fix: correct it.
unread_line_summary = A line beside the grid may say something that maze-lsp does not read.
unread_line_doc =
    A title, a size and the endpoints' numbers may stand around a grid. Other lines with numbers in them are
    reported, as are endpoints that land on floor under no way of counting, and the first line of other text
    below the last maze.

    { $example }

    Say what the line means with `start` and `exit` settings, and then turn it into a comment or turn this
    rule off.
disputed_wall_summary = One room has a wall that its neighbour lacks.
disputed_wall_doc =
    Where each room states its own walls, an inner wall is stated twice. If the two disagree, it is taken
    as a wall.

    { $example }

    Fixes: give both rooms the wall; open it in both.
broken_path_summary = The drawn path doesn't join the start to an exit.
broken_path_doc =
    It is reported where it breaks. Any whole path is fine, whether or not a solver would have drawn it.

    { $example }

    Fixes: solve again; clear the marks.
loop_summary = There is more than one way between two cells.
loop_doc =
    A perfect maze has no loops. Each is reported at a place where a wall would break it; four open cells
    in a square are a loop too.

    { $example }

    Fix: add a wall.
mouse_start_summary = The start is not a corner room with three walls.
mouse_start_doc =
    A contest mouse starts in a corner, with one way out.

    { $example }

    Fix: wall up the extra openings, keeping one that leads north or south.
mouse_goal_summary = The goal is not one open rectangle.
mouse_goal_doc =
    The goal's rooms must fill a rectangle, with no wall between any two of them.

    { $example }

    Fix: remove the walls inside it.
mouse_entrances_summary = The goal has more than one entrance.
mouse_entrances_doc = { $example }
mouse_post_summary = A post has no wall.
mouse_post_doc =
    Only a post inside the goal may stand alone.

    { $example }
mouse_follower_summary = A mouse that follows one wall reaches the goal.
mouse_follower_doc =
    It keeps its left or its right hand on the wall, from the start.

    { $example }
assumed_endpoint_summary = The start or the exit is not marked, so one was assumed.
assumed_endpoint_doc =
    {"["}The format](format.md#start-and-exits) says which cells are taken. A gap that is taken as an endpoint
    gets `missing-border` instead.

    { $example }

    Fix: write the glyphs in (as settings, in an array of numbers) or, where two unusual glyphs mark the endpoints, say which is which.
sealed_region_summary = Some floor can't be reached from the start.
sealed_region_doc =
    Each region is reported once, faded, on its first cells. A region that another rule already reports,
    such as that of an unreachable exit, is left out.

    { $example }

    Fixes: connect it through the fewest walls; fill it with wall.

## How a maze was read

heading_lines = lines
heading_layout = layout
heading_glyph = glyph
heading_evidence = evidence
heading_taken = taken
heading_runner_up = runner-up
heading_score = score
line_range = { $first } to { $last }
layout_and_size = { $layout }, { rows } of { cells }
none = none
source_set = by a setting
source_marked = by its glyph
source_paired = by one of the two glyphs that occur once, in an assumed order
source_numbered = by the numbers beside the grid
source_gap = assumed, as a gap in the border
source_position = assumed, as the usual place
role_path = our path
role_dead_end = our dead ends
role_item = open, and never written over
glyph_use = { $glyph }, { cells }: { $role }
a_guess = a guess
term_usual_glyphs = usual glyphs
term_border = the border is wall
term_one_region = the floor hangs together
term_endpoints = the endpoints are joined
term_leftovers = glyphs left over
term_further_walls = further wall glyphs
term_mostly_wall = mostly wall
term_no_wall = hardly any wall
reading_in_doubt = A second reading is about as likely: see `maze-lsp check`.
runner_up_far_behind = The runner-up is too far behind to ask about.
no_runner_up = There is no runner-up: a setting, the layout or the glyphs leave no other wall.

## Pictures

picture_too_large = this maze is too large for { $format }: it has { $rows }x{ $cols } cells, walls included, and the limit is { $limit } million, with { $side } on a side
png_can_hold_it = a PNG can hold it
picture_title = Maze

## Judging an answer

judge_needs_ends = the maze needs a start and an exit before an answer can be judged
valid_no_path = valid: there is no path
false_no_path = it says there is no path, but one has { steps }
gives_no_path = it gives no path
answer_garbled = some of its bytes did not decode: set `encoding`, as in encoding=gbk
with_passages = { $judgement } [{ $passages }]
more_passages = { $passages }, and { $more } more
valid_shortest = valid in { steps }, shortest
valid_longer = valid in { steps }, not shortest ({ $least } will do)
valid_costlier = valid in { steps }, not shortest (it costs { $cost }, not { $least })
same_as_stack = { $verdict }, the stack solver's
stack_with_order = this is the stack solver with `order={ $order }`
parts_from_stack = at { $place } it goes { $answer }, where the stack solver goes { $solver }
goes_past_stack = at { $place } it goes { $answer }, where the stack solver stops
all_paths_valid = all { $paths } of its paths are valid
false_length = it states a length of { $stated }, but the path has { steps } and { cells }
which_path = this is path { $number } of { $paths }
step_begins = step { $step } begins at { $place }, but the start is { $start }
step_stays = step { $step } stays at { $from }
step_off_grid = step { $step } goes from { $from } to { $to }, which is off the grid
step_jumps = step { $step } jumps from { $from } to { $to }
step_jumps_over = step { $step } jumps from { $from } to { $to }, leaving out { $over }
step_into_wall = step { $step } goes from { $from } to { $to }, which is a wall
step_through_wall = step { $step } goes from { $from } to { $to } through a wall
step_diagonal = step { $step } goes diagonally from { $from } to { $to }, which needs `moves=8`
step_past_corner = step { $step } goes from { $from } to { $to } past a corner that `corners` forbids
step_returns = step { $step } goes back to { $to }, where the path has been
step_missing = step { $step } is missing: the path stops at { $from }, not at an exit
step_forks = step { $step } forks at { $from }: no one path covers { $to } and the rest
step_too_many = step { $step } is one too many: the path reaches the exit without { $to }
bug_dead_ends_left = dead ends are left on the path
bug_end_left_out = it is right, but the { end } is left out
bug_ends_left_out = it is right, but the start and the exit are left out
bug_swapped = it would be right with rows and columns swapped, as x and y
bug_counts_from = it would be right counted from { $origin } (`origin={ $origin }`)
bug_swapped_and_counts_from = it would be right counted from { $origin } (`origin={ $origin }`) and with rows and columns swapped
length_without_path = it states a length of { $stated }, but there is no path
length_in_steps = its length, { $stated }, is the shortest in steps
length_in_cells = its length, { $stated }, is the shortest in cells
length_wrong = it states a length of { $stated }, but a shortest path has { steps }
answer_empty = it is empty
answer_too_long = it has more than { $limit } million lines
answer_holds_nothing = it holds no cells, no moves and no path drawn in this maze
answer_crashed = the program seems to have crashed before it gave an answer
answer_is_echo = it shows the maze, with no path drawn in it
answer_is_search = it shows a search, but states no path
answer_unclear = it holds no valid answer, and nothing that is plainly meant as one
answer_backwards = its moves are a path only if they are read from the last to the first
answer_tangled = its cells touch in too many places to tell their order; list them as they are walked
answer_conflicts = it holds answers that contradict each other
line_read_as = line { $line } read as { $form }
lines_read_as = lines { $first }-{ $last } read as { $form }
read_cells = cells
read_moves = moves
read_drawing = a drawing
read_no_path = "no path"
read_length = a length
read_echo = an echo of the maze
read_search = a search
read_crash = a crash

## The command line: labels and progress

label_error = error
label_warning = warning
label_info = info
label_hint = hint
label_help = help
note = note: { $note }
doing_reading = reading
doing_solving = solving
doing_searching = searching
doing_grading = grading
doing_generating = generating
doing_converting = converting
doing_drawing = drawing
time_left = { $time } left

## The command line: files

cant_read = can't read { $file }: { $reason }
cant_write = can't write { $file }: { $reason }
cant_create = can't create { $folder }: { $reason }
cant_print = can't write to standard output: { $reason }
at_line = { $file }:{ $line }: { $fault }
read_only = it is read-only
undecodable = it has bytes that are not { $encoding }; if it is text, set `encoding`, as in --set encoding=gbk
or_save_as_utf8 = { $advice }, or save it as UTF-8
stdin_takes_no_writing = standard input can't be written to; name a file
file_left_alone = { $file } is left as it was: { $reason }
bytes_would_change = { $file } would not keep its bytes in { $encoding }; save it as UTF-8 first
encoding_lacks_glyph = { $encoding } lacks a glyph to be written
maze_label = maze { $number } on line { $line }
named_maze_label = maze { $number } { $name } on line { $line }
no_such_maze = there is no maze { $wanted }
holds_mazes = it holds { mazes }: { $labels }
holds_more_mazes = it holds { mazes }: { $labels }, and more
pick_a_maze = pick one with --maze N or --maze NAME

## The commands

checked =
    Checked { files }: { $errors } { $errors ->
        [one] error
       *[other] errors
    }, { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }
fixed_files = fixed { files }
failed_files = failed on { files }
animate_needs_stack = --animate plays the stack solver only
trace_needs_stack = --show trace follows the stack solver only
check_finds =
    `maze-lsp check` finds { $faults } { $faults ->
        [one] fault
       *[other] faults
    }
maze_unchanged = it is left as it was: { $reason }
file_unchanged = the file is left as it was: { $reason }
has_errors = it has errors
needs_toml = it would need a setting in maze.toml
animate_needs_terminal = --animate needs a terminal, so here is just the result
cant_animate = can't animate in this terminal: { $reason }
player_keys =
    q quit   space { $space ->
        [replay] replay
        [play] play
       *[pause] pause
    }   ←→ step   +- speed   { $step }/{ $steps } at { $speed }/s
answer_is_wrong = wrong: { $reason }
answer_is_none = no-answer: { $reason }
answer_unreadable = unreadable: { $reason }
verified = Verified { $answers } answers: { $valid } valid, { $wrong } wrong, { $none } no-answer.
folder_lacks_mazes = { $folder } holds no *.maze file
folder_lacks_students = { $folder } needs a folder for each student, and has none
maze_left_out = a maze is left out: { $reason }
same_stem = { $file } has the same stem as { $twin }
cant_be_solved = { $file } can't be solved
no_file_for_maze = there is no file for this maze
two_answer_files = both { $one } and { $other } may be the answer
grade_named = { $grade }
grade_sign = { $sign } { $grade }
grade_count = { $count } { $grade }
heading_student = student
heading_passed = passed
heading_failed = Failed:
heading_to_look_at = To look at:
graded =
    Graded { $students } { $students ->
        [one] student
       *[other] students
    } on { mazes }: { $totals }.
give_a_seed = give one with --seed
give_a_size = give --rows and --cols
seed_drawn = seed: { $seed }
file_exists = { $file } exists, so nothing was written; --force replaces it
wrote_mazes = Wrote { mazes } to { $folder }.
cant_convert = can't convert { $file } to { $layout }: { $reason }
not_a_picture_name = { $file } must end in .svg, .png or .gif
no_picture_written = no picture was written; --no-solution draws the maze as it is
no_maze_files = found no *.maze file; name files that end otherwise, as in DIR/*.txt
heading_file = file
heading_size = size
heading_solvable = solvable
heading_shortest = shortest
heading_stack = stack
heading_turns = turns
heading_unique = unique
heading_dead_ends = dead-ends
heading_junctions = junctions
heading_loops = loops
heading_regions = regions
heading_fingerprint = fingerprint
yes_or_no = { $is_so }
duplicate_of = { $copy } is a duplicate of { $first }
measured =
    Measured { mazes }: { $solvable } solvable, { $duplicates } { $duplicates ->
        [one] duplicate
       *[other] duplicates
    }.
no_such_rule = there is no rule called { $name }
explain_lists_rules = `maze-lsp explain` lists them

## Wrong usage

unknown_argument = unexpected argument { $argument }
unknown_command = there is no command called { $command }
missing_arguments = it also needs { $arguments }
argument_twice = { $argument } can be given only once
arguments_conflict = { $argument } can't be used with { $others }
argument_lacks_value = { $argument } needs a value
bad_argument = invalid value { $value } for { $argument }
argument_takes = it takes { $values }
bad_number = { $detail }
set_needs_pair = write it as KEY=VALUE, such as moves=8
wrong_usage = { $detail }
similar_argument = did you mean { $similar }?
try_help = For more information, try `--help`.

## What clap writes into the help. The English must be clap's own words

clap_usage = Usage:
clap_commands = Commands:
clap_arguments = Arguments:
clap_options = Options:
clap_values_heading = Possible values:
clap_values = possible values:
clap_default = default:
clap_help = Print help
clap_longer_help = (see more with '--help')
clap_shorter_help = (see a summary with '-h')
clap_help_command = Print this message or the help of the given subcommand(s)
clap_version = Print version

## The help

help_program = A language server, linter and solver for text mazes
help_exit_status = Exit status: 0 for fine; 1 for an error or warning found, no path, or a wrong answer; 2 for wrong usage or unreadable input.
help_check = Report the faults of mazes
help_solve = Print a maze with its path and dead ends
help_verify = Judge the paths that programs printed for a maze
help_grade = Mark a class: every student's answers to a folder of mazes
help_generate = Make a maze, or a suite of them to grade with
help_convert = Print a maze in another layout
help_render = Draw a maze as SVG or PNG, or its search as an animated GIF
help_stats = Measure mazes, and find duplicates
help_explain = Describe a rule, list them all, or show how a file was read
help_completions = Print a shell's completion script
help_serve = Run the language server on standard input and output
help_stdio = The same as `serve`
help_serve_stdio = Accepted because editors pass it; there is no other transport
help_editor = End the server when this process, its editor, ends
help_set = A setting that outranks the file's comments and maze.toml, such as moves=8
help_stdin_filename = The file that standard input stands for, in messages and for finding its maze.toml
help_which_maze = One maze of a file that holds several, by its number from 1 or by its name
help_paths = Files, or folders to search for *.maze; - is standard input [default: this folder]
help_maze = The maze; - is standard input
help_fix = Apply the safe fixes, which leave each maze as it reads
help_report_text = Excerpts of the maze
help_report_github = Annotations for GitHub Actions
help_write = Put the marks into the file, instead of printing it
help_clear = Take the marks out, instead of solving
help_animate = Play the stack solver's search in the terminal first
help_solver_stack = The textbook backtracking search, which also marks its dead ends
help_solver_shortest = A path of least cost
help_show_maze = The file with its marks
help_show_path = Only the border and the path
help_show_coords = The path's cells, in walking order
help_show_table = Each step's row, column and direction
help_show_moves = The directions, as one line
help_show_trace = Each push and pop of the stack solver
help_outputs = All that programs printed, with cells, moves or a drawing somewhere in it
help_mazes = A folder of mazes, or one maze
help_class = A folder with one for each student, which has a file of the same stem for each maze
help_require = What an answer must be to pass
help_require_path = Any valid path
help_require_shortest = A shortest path
help_require_stack = The stack solver's path, under the setting `order`
help_require_length = The length of a shortest path, in steps or in cells
help_sheet_text = A table of students by mazes, and then the reasons
help_sheet_csv = That table, for a spreadsheet
help_sheet_json = An entry for each student and maze
help_rows = Rows, the border included; with --layout thin, rows of rooms
help_cols = Columns, counted like the rows
help_suite = Write nine mazes for `grade`, each named for the bug that it catches
help_backtracker = Long winding corridors with few dead ends
help_prim = Many short dead ends around a fairly straight path
help_kruskal = Many short dead ends, evenly spread
help_wilson = Every possible maze is equally likely
help_seed = The same seed always gives the same maze [default: drawn at random, and printed]
help_loops = The share of the removable walls to open, such as 0.1 or 10%
help_count = How many mazes to write, with seeds that count up
help_out_folder = Write to maze-SEED.maze in this folder, instead of printing
help_force = Replace files that exist
help_picture = The picture to write: .svg, .png, or .gif for an animation of the search
help_no_solution = Draw only the walls, the start and the exits
help_answer = Draw a program's answer beside the solver's path, with its first wrong step marked
help_numbers = Add a grid, and number the rows and columns
help_rule = A rule's name, such as missing-border
help_reading = Show how a file was read, the evidence, and the runner-up; - is standard input
