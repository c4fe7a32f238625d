use super::{
    Cell, Context, Diagnostic, Finding, Fix, Level, Remedy, Report, Role, Rule, RuleId, msg,
};
use crate::maze::{Maze, Walls};
use crate::settings::Profile;
use crate::solve::{Distances, RegionId, repair};

pub static RULE: Rule = Rule {
    summary: msg::sealed_region_summary,
    doc: msg::sealed_region_doc,
    example: "
#######
#S E# #
#######",
    profile: Some((Profile::Perfect, Level::Warning)),
    fixes,
    ..Rule::new(RuleId::SealedRegion, Level::Hint, check)
};

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, reach, .. } = *context;
    if !reach.has_footing() || reading.endpoints.lack.is_some() || reach.regions().count() == 1 {
        return;
    }
    let gaps = reading.endpoints.gaps.iter().map(|gap| &gap.cells[0]);
    let unknown = reading.legend.unknown().map(|entry| &entry.first);
    let reported = maze
        .start
        .iter()
        .chain(&maze.exits)
        .chain(reading.endpoints.markers(Role::Start))
        .chain(gaps)
        .chain(unknown);
    let mut excused: Vec<RegionId> = reported
        .filter_map(|&cell| reach.region_of(maze, cell))
        .chain(reach.outside().iter().copied())
        .collect();
    excused.sort_unstable();
    excused.dedup();

    let sealed = reach.regions().count() - excused.len() as u64;
    let shown = sealed.min(report.room() as u64);
    if shown == 0 {
        return;
    }
    let firsts = reach.regions().firsts(&maze.open, shown as usize + excused.len());
    let is_sealed = |&first: &Cell| {
        reach.region_of(maze, first).is_some_and(|it| excused.binary_search(&it).is_err())
    };
    for first in firsts.into_iter().filter(is_sealed).take(shown as usize) {
        report.add(|| {
            let end = (first.col..)
                .find(|&col| !maze.open.get(Cell::new(first.row, col)))
                .unwrap_or(first.col);
            let span = Some(reading.grid.run_span(context.text, first.row, first.col..end));
            Finding { span, ..Finding::on([first], msg::sealed_floor(maze.label(first))) }
        });
    }
    report.omit(sealed - shown);
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { editor, maze, .. } = context;
    let first = maze.room_at(diagnostic.cells[0]);
    let connect = repair(maze, &[first])
        .map(|walls| context.walls(Remedy::Connect(walls.len()), walls, false));
    let fill = Fix::new(Remedy::Fill, move || {
        let from_here = Distances::new(&Maze { start: Some(first), ..maze.clone() });
        editor.set_walls(maze.open.cells().filter(|&cell| from_here.get(cell).is_some()), true)
    });
    connect.into_iter().chain((maze.walls == Walls::Blocks).then_some(fill)).collect()
}
