//! Grid properties as Taffy's. Taffy counts tracks in 16 bits and has at most 10,000, so larger numbers are capped.

use super::style::{length, limit, Name, Style};
use crate::layoutbench::{self as lb, GridFlow, GridLine, Range, Scene, TrackItem, TrackKind, Unit};
use taffy::style_helpers::TaffyFitContent;
use taffy::{
    GridAutoFlow, GridPlacement, GridTemplateArea, GridTemplateAreas, GridTemplateComponent, GridTemplateRepetition,
    Line, MaxTrackSizingFunction, MinTrackSizingFunction, RepetitionCount, TrackSizingFunction,
};

pub fn set_grid_properties(target: &mut Style, scene: &Scene, style: &lb::Style) {
    let lines = |start, end| Line { start: placement(scene, start), end: placement(scene, end) };
    target.grid_row = lines(style.grid_row_start, style.grid_row_end);
    target.grid_column = lines(style.grid_column_start, style.grid_column_end);
    if style.display != lb::Display::GRID {
        return;
    }
    (target.grid_template_rows, target.grid_template_row_names) = template(scene, style.grid_template_rows);
    (target.grid_template_columns, target.grid_template_column_names) = template(scene, style.grid_template_columns);
    target.grid_template_areas = areas(scene, style.grid_template_areas);
    target.grid_auto_rows = items(scene, style.grid_auto_rows).map(track).collect();
    target.grid_auto_columns = items(scene, style.grid_auto_columns).map(track).collect();
    target.grid_auto_flow = match style.grid_auto_flow {
        GridFlow::COLUMN => GridAutoFlow::Column,
        GridFlow::ROW_DENSE => GridAutoFlow::RowDense,
        GridFlow::COLUMN_DENSE => GridAutoFlow::ColumnDense,
        _ => GridAutoFlow::Row,
    };
}

fn capped(number: u32) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

fn items(scene: &Scene, range: Range) -> impl Iterator<Item = &TrackItem> {
    range.indices().map(|index| &scene.track_items[index])
}

fn track(item: &TrackItem) -> TrackSizingFunction {
    if item.kind == TrackKind::FIT_CONTENT {
        return TrackSizingFunction::fit_content(length(item.max));
    }
    TrackSizingFunction {
        min: match item.min.unit {
            Unit::MIN_CONTENT => MinTrackSizingFunction::min_content(),
            Unit::MAX_CONTENT => MinTrackSizingFunction::max_content(),
            _ => limit(item.min).into(),
        },
        max: match item.max.unit {
            Unit::MIN_CONTENT => MaxTrackSizingFunction::min_content(),
            Unit::MAX_CONTENT => MaxTrackSizingFunction::max_content(),
            Unit::FR => MaxTrackSizingFunction::fr(item.max.value),
            _ => limit(item.max).into(),
        },
    }
}

/// The names of each line of a list of tracks. It is empty if no line has a name.
type LineNames = Vec<Vec<Name>>;

fn template(scene: &Scene, range: Range) -> (Vec<GridTemplateComponent<Name>>, LineNames) {
    let (tracks, mut names) = read_list(scene, &mut items(scene, range), |item, rest| {
        let count = match item.kind {
            TrackKind::REPEAT => RepetitionCount::Count(capped(item.value)),
            TrackKind::AUTO_FILL => RepetitionCount::AutoFill,
            TrackKind::AUTO_FIT => RepetitionCount::AutoFit,
            _ => return GridTemplateComponent::Single(track(item)),
        };
        let (tracks, line_names) = read_list(scene, rest, |item, _| track(item));
        GridTemplateComponent::Repeat(GridTemplateRepetition { count, tracks, line_names })
    });
    // Taffy finds the names inside a repeat only if the lines around it are listed too.
    if items(scene, range).any(|item| item.kind == TrackKind::LINE_NAME) {
        names.resize(tracks.len() + 1, Vec::new());
    }
    (tracks, names)
}

/// Reads up to the end of the list or of the repeat. `read` converts what lies between two lines.
fn read_list<'a, Items: Iterator<Item = &'a TrackItem>, T>(
    scene: &Scene,
    items: &mut Items,
    read: impl Fn(&TrackItem, &mut Items) -> T,
) -> (Vec<T>, LineNames) {
    let (mut tracks, mut names) = (Vec::new(), LineNames::new());
    while let Some(item) = items.next().filter(|item| item.kind != TrackKind::END_REPEAT) {
        if item.kind == TrackKind::LINE_NAME {
            names.resize(tracks.len() + 1, Vec::new());
            names[tracks.len()].push(scene.grid_name(item.value).into());
        } else {
            tracks.push(read(item, items));
        }
    }
    if !names.is_empty() {
        names.resize(tracks.len() + 1, Vec::new());
    }
    (tracks, names)
}

fn areas(scene: &Scene, range: Range) -> Option<GridTemplateAreas<Name>> {
    let mut areas = range.indices().map(|index| &scene.grid_areas[index]);
    let whole = areas.next()?;
    let areas = areas.map(|area| GridTemplateArea {
        name: scene.grid_name(area.name.name).into(),
        row_start: capped(area.rows.first + 1),
        row_end: capped(area.rows.first + area.rows.count + 1),
        column_start: capped(area.columns.first + 1),
        column_end: capped(area.columns.first + area.columns.count + 1),
    });
    Some(GridTemplateAreas {
        areas: areas.collect(),
        row_count: capped(whole.rows.count),
        column_count: capped(whole.columns.count),
    })
}

fn placement(scene: &Scene, line: GridLine) -> GridPlacement<Name> {
    let number = line.number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    let span = number.max(1) as u16;
    match (line.is_span != 0, line.name.name) {
        (false, 0) if number == 0 => GridPlacement::Auto,
        (false, 0) => GridPlacement::Line(number.into()),
        (false, name) => GridPlacement::NamedLine(scene.grid_name(name).into(), number),
        (true, 0) => GridPlacement::Span(span),
        (true, name) => GridPlacement::NamedSpan(scene.grid_name(name).into(), span),
    }
}
