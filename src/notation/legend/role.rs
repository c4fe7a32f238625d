#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    /// The one open glyph that marks are written on.
    Floor,
    Start,
    Exit,
    Path,
    DeadEnd,
    /// Any other open glyph. A path passes over it, and leaves it standing.
    Item,
}
