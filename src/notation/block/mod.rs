//! Where a text's mazes are: among plain lines, in Markdown's fences, or in a program.

mod code;
mod comments;
mod header;
mod line;
mod markdown;
mod number;
mod place;
mod plain;
mod stretch;
mod survey;

pub use code::{Form, Lexer, Mode, Token};
pub use comments::{Comments, Pair};
pub use header::{Header, Stated};
pub use line::{Kind, Line, without_remark};
pub use number::{Number, SizeLine};
pub use place::{Block, Standing};
pub use survey::{Survey, speaks_of_mazes};
