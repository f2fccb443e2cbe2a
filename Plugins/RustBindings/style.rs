//! The CSS properties of a `flex` node. The header says which feature each value needs.

use super::{Length, Range, Scene};

constants! {
    /// `LB_DISPLAY_*`.
    Display: u8 { FLEX, NONE, BLOCK, FLOW_ROOT, GRID, CONTENTS }
}
constants! {
    /// `LB_DIRECTION_*`.
    StyleDirection: u8 { LTR, RTL, INHERIT }
}
constants! {
    /// `LB_BOX_SIZING_*`.
    BoxSizing: u8 { BORDER, CONTENT }
}
constants! {
    /// `LB_POSITION_*`.
    Position: u8 { RELATIVE, ABSOLUTE, STATIC }
}
constants! {
    /// `LB_OVERFLOW_*`.
    Overflow: u8 { VISIBLE, HIDDEN, SCROLL, CLIP }
}
constants! {
    /// `LB_FLEX_*`.
    FlexDirection: u8 { ROW, ROW_REVERSE, COLUMN, COLUMN_REVERSE }
}
constants! {
    /// `LB_WRAP_*`. `WRAP` is `LB_WRAP`.
    Wrap: u8 { NONE, WRAP, REVERSE }
}
constants! {
    /// `LB_ITEMS_*`.
    ItemAlignment: u8 {
        AUTO, STRETCH, FLEX_START, FLEX_END, START, END, CENTER, BASELINE, SELF_START, SELF_END, NORMAL, LEFT, RIGHT
    }
}
constants! {
    /// `LB_CONTENT_*`.
    ContentAlignment: u8 {
        NORMAL, STRETCH, FLEX_START, FLEX_END, START, END, CENTER, SPACE_BETWEEN, SPACE_AROUND, SPACE_EVENLY, LEFT,
        RIGHT
    }
}
constants! {
    /// `LB_SAFETY_*`.
    Safety: u8 { UNSPECIFIED, SAFE, UNSAFE }
}
constants! {
    /// `LB_GRID_FLOW_*`.
    GridFlow: u8 { ROW, COLUMN, ROW_DENSE, COLUMN_DENSE }
}
constants! {
    /// `LB_CALC_*`.
    CalcKind: u32 { POINTS, FRACTION, SUM, MIN, MAX }
}
constants! {
    /// `LB_TRACK_*`.
    TrackKind: u32 { MINMAX, FIT_CONTENT, LINE_NAME, REPEAT, AUTO_FILL, AUTO_FIT, END_REPEAT }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides {
    pub top: Length,
    pub right: Length,
    pub bottom: Length,
    pub left: Length,
}

/// One step of a `calc()`, in prefix order: an operator is followed by its two operands.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CalcStep {
    pub kind: CalcKind,
    pub value: f32,
}

/// Equal names have equal numbers, and 0 is no name.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridName {
    pub name: u32,
    pub with_start: u32,
    pub with_end: u32,
}

/// One item of a track list, in the order that CSS writes them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackItem {
    pub kind: TrackKind,
    pub value: u32,
    pub min: Length,
    pub max: Length,
}

/// A rectangle of `grid-template-areas`, in rows and columns counted from 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridArea {
    pub name: GridName,
    pub rows: Range,
    pub columns: Range,
}

/// One edge of a grid item. It is `auto` if every field is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridLine {
    pub number: i32,
    pub is_span: u32,
    pub name: GridName,
}

/// The ranges are of the scene's `track_items`, or of its `grid_areas`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub display: Display,
    pub direction: StyleDirection,
    pub box_sizing: BoxSizing,
    pub position: Position,
    pub overflow: Overflow,
    pub flex_direction: FlexDirection,
    pub flex_wrap: Wrap,
    pub justify_content: ContentAlignment,
    pub align_content: ContentAlignment,
    pub align_items: ItemAlignment,
    pub align_self: ItemAlignment,
    pub flex_grow: f32,
    pub flex_shrink: f32,
    pub aspect_ratio: f32,
    pub flex_basis: Length,
    pub width: Length,
    pub height: Length,
    pub min_width: Length,
    pub min_height: Length,
    pub max_width: Length,
    pub max_height: Length,
    pub row_gap: Length,
    pub column_gap: Length,
    pub inset: Sides,
    pub margin: Sides,
    pub padding: Sides,
    pub border: Sides,
    pub overflow_y: Overflow,
    pub justify_items: ItemAlignment,
    pub justify_self: ItemAlignment,
    pub justify_content_safety: Safety,
    pub align_content_safety: Safety,
    pub align_items_safety: Safety,
    pub align_self_safety: Safety,
    pub justify_items_safety: Safety,
    pub justify_self_safety: Safety,
    pub grid_auto_flow: GridFlow,
    pub order: i32,
    pub grid_template_rows: Range,
    pub grid_template_columns: Range,
    pub grid_template_areas: Range,
    pub grid_auto_rows: Range,
    pub grid_auto_columns: Range,
    pub grid_row_start: GridLine,
    pub grid_row_end: GridLine,
    pub grid_column_start: GridLine,
    pub grid_column_end: GridLine,
}

impl Scene {
    /// The points of a `Unit::CALC` length when 100% is `whole`. The result can be negative.
    pub fn resolve_calc(&self, length: Length, whole: f32) -> f32 {
        self.calc_operand(&mut (self.calculations[length.value as usize].first as usize), whole)
    }

    /// Evaluates the operand that starts at `next`, and moves `next` past it.
    fn calc_operand(&self, next: &mut usize, whole: f32) -> f32 {
        let step = self.calc_steps[*next];
        *next += 1;
        match step.kind {
            CalcKind::POINTS => step.value,
            CalcKind::FRACTION => step.value * whole,
            CalcKind::MIN => self.calc_operand(next, whole).min(self.calc_operand(next, whole)),
            CalcKind::MAX => self.calc_operand(next, whole).max(self.calc_operand(next, whole)),
            _ => self.calc_operand(next, whole) + self.calc_operand(next, whole),
        }
    }
}
