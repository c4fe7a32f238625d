//! What kind of file a maze stands in. That decides where mazes are looked for, and what may be
//! written beside them.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Also C++ and Java, whose comments and strings are alike.
    C,
    CSharp,
    Go,
    /// Also TypeScript.
    JavaScript,
    Python,
    Rust,
}

impl Language {
    /// By a file's extension, an editor's language id, or the word on a Markdown fence.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "c" | "h" | "cc" | "cpp" | "cxx" | "c++" | "hh" | "hpp" | "ino" | "java" => Self::C,
            "cs" | "csharp" => Self::CSharp,
            "go" => Self::Go,
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "tsx" => Self::JavaScript,
            "javascript" | "javascriptreact" | "typescript" | "typescriptreact" => Self::JavaScript,
            "py" | "pyw" | "python" => Self::Python,
            "rs" | "rust" => Self::Rust,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// A `.maze` file, or a text with no name.
    #[default]
    Maze,
    /// A file that another program reads as data, and that a comment may break.
    Data,
    Json,
    Markdown,
    Source(Language),
}

impl Host {
    /// By a file's extension or an editor's language id.
    pub fn named(name: &str) -> Self {
        match &*name.to_ascii_lowercase() {
            "" | "maze" => Self::Maze,
            "json" => Self::Json,
            "md" | "markdown" => Self::Markdown,
            other => Language::named(other).map_or(Self::Data, Self::Source),
        }
    }

    pub fn of(path: &Path) -> Self {
        Self::named(&path.extension().unwrap_or_default().to_string_lossy())
    }

    pub fn language(self) -> Option<Language> {
        if let Self::Source(language) = self { Some(language) } else { None }
    }
}
