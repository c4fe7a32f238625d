use super::{Cell, Context, Diagnostic, Finding, Fix, Level, Report, Role, Rule};
use crate::maze::Walls;
use crate::notation::{region_around, room_at};
use crate::settings::Profile;
use crate::solve::{RegionId, repair};
use crate::text::count;

pub static RULE: Rule = Rule {
    summary: "Some floor can't be reached from the start.",
    doc: "
Each region is reported once, faded, on its first cells. A region that another rule already reports,
such as that of an unreachable exit, is left out.

```maze
#######
#S E# #
#######
```

Fixes: connect it through the fewest walls; fill it with wall.",
    profile: Some(Profile::Perfect),
    fixes,
    ..Rule::new("sealed-region", Level::Hint, check)
};

fn check(context: &Context, report: &mut Report) {
    let Context { reading, maze, analysis, .. } = *context;
    if !analysis.has_footing() || reading.endpoints().unfinished || analysis.regions().count() == 1
    {
        return;
    }
    let gaps = reading.endpoints().gaps.iter().map(|gap| &gap.cells[0]);
    let unknown = reading.unknown_runs().iter().map(|run| &run.first);
    let reported = maze
        .start
        .iter()
        .chain(&maze.exits)
        .chain(reading.markers(Role::Start))
        .chain(gaps)
        .chain(unknown);
    let mut excused: Vec<RegionId> =
        reported.filter_map(|&cell| analysis.region_of(cell)).collect();
    excused.sort_unstable();
    excused.dedup();

    let sealed = analysis.regions().count() - excused.len() as u64;
    let shown = sealed.min(report.room() as u64);
    if shown == 0 {
        return;
    }
    let firsts = analysis.regions().firsts(&maze.open, shown as usize + excused.len());
    let is_sealed = |&first: &Cell| {
        analysis.region_of(first).is_some_and(|it| excused.binary_search(&it).is_err())
    };
    for first in firsts.into_iter().filter(is_sealed).take(shown as usize) {
        report.add(|| {
            let end = (first.col..)
                .find(|&col| !maze.open.get(Cell::new(first.row, col)))
                .unwrap_or(first.col);
            let span = Some(reading.run_span(context.text, first.row, first.col..end));
            Finding {
                span,
                ..Finding::on(
                    [first],
                    format!("the floor at {} is sealed off from the start", maze.label(first)),
                )
            }
        });
    }
    report.omit(sealed - shown);
}

fn fixes<'a>(context: Context<'a>, diagnostic: &'a Diagnostic) -> Vec<Fix<'a>> {
    let Context { reading, text, maze, .. } = context;
    let first = room_at(maze, diagnostic.cells[0]);
    let connect = repair(maze, &[first]).map(|walls| {
        context.walls(format!("Connect it by opening {}", count(walls.len(), "wall")), walls, false)
    });
    let fill = Fix::new("Fill it with wall", move || {
        reading.set_walls(text, region_around(maze, first), true)
    });
    connect.into_iter().chain((maze.walls == Walls::Blocks).then_some(fill)).collect()
}
