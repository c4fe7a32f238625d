//! Prints results as Markdown.

/// A heading, and the head of a table.
fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n");
    row(columns);
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

fn row(cells: &[impl AsRef<str>]) {
    println!("| {} |", cells.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" | "));
}

/// About three significant digits.
fn number(value: f64) -> String {
    format!("{value:.0$}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", number(seconds * 1e6)),
        ..1.0 => format!("{} ms", number(seconds * 1e3)),
        _ => format!("{} s", number(seconds)),
    }
}

pub fn megabytes(bytes: f64) -> String {
    format!("{} MB", number(bytes / 1e6))
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// The peer takes at least this many times what we do.
    Faster(f64),
    /// We take at most this many times what the peer does.
    Within(f64),
    /// Only the mean has a goal.
    None,
}

/// A table of our figures beside a peer's.
pub struct Comparison {
    show: fn(f64) -> String,
    ratios: Vec<f64>,
}

impl Comparison {
    pub fn new(title: &str, show: fn(f64) -> String) -> Self {
        table(title, &["Case", "Ours", "Peer", "Ratio", "Goal", "Met"]);
        Self { show, ratios: Vec::new() }
    }

    pub fn add(&mut self, case: &str, ours: f64, peer: f64, goal: Goal) {
        self.ratios.push(peer / ours);
        verdict([case, &(self.show)(ours), &(self.show)(peer)], peer / ours, goal);
    }

    /// Of the rows so far.
    pub fn add_mean(&self, goal: Goal) {
        let logs: f64 = self.ratios.iter().map(|ratio| ratio.ln()).sum();
        verdict(["**geometric mean**", "", ""], (logs / self.ratios.len() as f64).exp(), goal);
    }
}

fn verdict([case, ours, peer]: [&str; 3], speedup: f64, goal: Goal) {
    let met = |is_met| if is_met { "yes" } else { "**no**" };
    let (ratio, goal, met) = match goal {
        Goal::Faster(least) => (speedup, format!("≥ {least}×"), met(speedup >= least)),
        Goal::Within(most) => (1.0 / speedup, format!("≤ {most}×"), met(1.0 / speedup <= most)),
        Goal::None => (speedup, String::new(), ""),
    };
    row(&[case, ours, peer, &format!("{}×", number(ratio)), &goal, met]);
}

/// A table that is filled a column at a time.
#[derive(Default)]
pub struct Columns {
    heads: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Columns {
    pub fn begin(&mut self, head: String) {
        self.heads.push(head);
    }

    pub fn add(&mut self, name: impl Into<String>, value: String) {
        let name = name.into();
        match self.rows.iter_mut().find(|row| row[0] == name) {
            Some(row) => row.push(value),
            None => self.rows.push(vec![name, value]),
        }
    }

    pub fn print(&self, title: &str) {
        let heads = self.heads.iter().map(String::as_str);
        table(title, &["Work"].into_iter().chain(heads).collect::<Vec<_>>());
        self.rows.iter().for_each(|cells| row(cells));
    }
}
