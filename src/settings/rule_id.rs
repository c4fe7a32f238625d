//! The rules by name. They stand here, below `lint`, because each name is also a setting.

macro_rules! rule_ids {
    ($($id:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum RuleId {
            $($id,)*
        }

        impl RuleId {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$id),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

rule_ids! {
    NotAMaze = "not-a-maze",
    BadSetting = "bad-setting",
    AmbiguousReading = "ambiguous-reading",
    UnknownGlyph = "unknown-glyph",
    MissingStart = "missing-start",
    MissingExit = "missing-exit",
    BlockedEndpoint = "blocked-endpoint",
    UnreachableExit = "unreachable-exit",
    DuplicateStart = "duplicate-start",
    MissingBorder = "missing-border",
    RaggedRow = "ragged-row",
    SizeMismatch = "size-mismatch",
    UnreadLine = "unread-line",
    DisputedWall = "disputed-wall",
    BrokenPath = "broken-path",
    Loop = "loop",
    MouseStart = "mouse-start",
    MouseGoal = "mouse-goal",
    MouseEntrances = "mouse-entrances",
    MousePost = "mouse-post",
    MouseFollower = "mouse-follower",
    AssumedEndpoint = "assumed-endpoint",
    SealedRegion = "sealed-region",
}

impl RuleId {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }
}
