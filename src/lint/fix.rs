//! What can be done about a diagnostic, and what each fix is called.

use crate::messages::{End, Message, Place, msg};
use crate::notation::{Plan, Refusal, Store};

/// Which fix it is, with what its title tells of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    TakeAsFloor(Message),
    TakeAsWall(Message),
    TakeNumbersAs(Message),
    TakeAsRow,
    RowIntoSettings,
    NameEndGlyphs { start: String, exit: String },
    WriteInEnds,
    ChangeTo(&'static str),
    SwapDigits,
    SwapRowAndColumn,
    CountFrom(u32),
    OpenWall,
    SolveAgain,
    ClearMarks,
    WallBothRooms,
    OpenBothRooms,
    RemoveStart,
    AddWall,
    AddBorder,
    AddBottom,
    MarkGap(End),
    CloseLastRow,
    CloseGap,
    CloseGaps(usize),
    PlaceEnd { end: End, place: Place },
    OpenGoal,
    WallStart,
    TrimRow,
    RestoreSpaces,
    PadRow { is_wall: bool },
    CompleteLine,
    Connect(usize),
    Fill,
    CorrectSize,
    DeclareEnd { glyph: String, end: End },
    DeclareGround { glyph: String, is_wall: bool },
    Erase { count: u32, glyph: String },
    ReplaceWithWall { count: u32, glyph: String },
    OpenWalls { walls: usize, places: Message },
    AllowDiagonals,
}

impl Remedy {
    fn title(&self) -> Message {
        match self.clone() {
            Self::TakeAsFloor(glyphs) => msg::fix_take_as_floor(glyphs),
            Self::TakeAsWall(glyphs) => msg::fix_take_as_wall(glyphs),
            Self::TakeNumbersAs(counting) => msg::fix_take_numbers_as(counting),
            Self::TakeAsRow => msg::fix_take_as_row(),
            Self::RowIntoSettings => msg::fix_row_into_settings(),
            Self::NameEndGlyphs { start, exit } => msg::fix_name_end_glyphs(start, exit),
            Self::WriteInEnds => msg::fix_write_in_ends(),
            Self::ChangeTo(word) => msg::fix_change_to(word),
            Self::SwapDigits => msg::fix_swap_digits(),
            Self::SwapRowAndColumn => msg::fix_swap_row_and_column(),
            Self::CountFrom(origin) => msg::fix_count_from(origin),
            Self::OpenWall => msg::fix_open_wall(),
            Self::SolveAgain => msg::fix_solve_again(),
            Self::ClearMarks => msg::fix_clear_marks(),
            Self::WallBothRooms => msg::fix_wall_both_rooms(),
            Self::OpenBothRooms => msg::fix_open_both_rooms(),
            Self::RemoveStart => msg::fix_remove_start(),
            Self::AddWall => msg::fix_add_wall(),
            Self::AddBorder => msg::fix_add_border(),
            Self::AddBottom => msg::fix_add_bottom(),
            Self::MarkGap(end) => msg::fix_mark_gap(end),
            Self::CloseLastRow => msg::fix_close_last_row(),
            Self::CloseGap => msg::fix_close_gap(),
            Self::CloseGaps(gaps) => msg::fix_close_gaps(gaps),
            Self::PlaceEnd { end, place } => msg::fix_place_end(end, place),
            Self::OpenGoal => msg::fix_open_goal(),
            Self::WallStart => msg::fix_wall_start(),
            Self::TrimRow => msg::fix_trim_row(),
            Self::RestoreSpaces => msg::fix_restore_spaces(),
            Self::PadRow { is_wall } => msg::fix_pad_row(is_wall),
            Self::CompleteLine => msg::fix_complete_line(),
            Self::Connect(walls) => msg::fix_connect(walls),
            Self::Fill => msg::fix_fill(),
            Self::CorrectSize => msg::fix_correct_size(),
            Self::DeclareEnd { glyph, end } => msg::fix_declare_end(glyph, end),
            Self::DeclareGround { glyph, is_wall } => msg::fix_declare_ground(glyph, is_wall),
            Self::Erase { count, glyph } => msg::fix_erase(count, glyph),
            Self::ReplaceWithWall { count, glyph } => msg::fix_replace_with_wall(count, glyph),
            Self::OpenWalls { walls, places } => msg::fix_open_walls(walls, places),
            Self::AllowDiagonals => msg::fix_allow_diagonals(),
        }
    }
}

/// A change that mends a diagnostic. Its edits are made only when it is chosen.
pub struct Fix<'a> {
    pub remedy: Remedy,
    /// Where its settings go, if there is a choice.
    store: Option<Store>,
    plan: Box<dyn FnOnce() -> Result<Plan, Refusal> + 'a>,
}

impl<'a> Fix<'a> {
    pub(super) fn new(remedy: Remedy, plan: impl FnOnce() -> Result<Plan, Refusal> + 'a) -> Self {
        Self { remedy, store: None, plan: Box::new(plan) }
    }

    pub(super) fn stored_in(self, store: Option<Store>) -> Self {
        Self { store, ..self }
    }

    pub fn title(&self) -> Message {
        let title = self.remedy.title();
        if self.store == Some(Store::Toml) { msg::fix_in_toml(title) } else { title }
    }

    /// It leaves the maze as it reads.
    pub fn is_safe(&self) -> bool {
        self.remedy == Remedy::RestoreSpaces
    }

    pub fn plan(self) -> Result<Plan, Refusal> {
        (self.plan)()
    }
}
