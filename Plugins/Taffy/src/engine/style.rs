//! CSS properties as Taffy's styles. A value that needs a feature which the engine does not name never arrives.

use super::grid;
use crate::layoutbench::{self as lb, ContentAlignment, ItemAlignment, Length, Safety, Scene, Sides, Unit};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::{Index, IndexMut};
use std::rc::Rc;
use taffy::{
    AlignContent, AlignContentKeyword, AlignItems, AlignItemsKeyword, AlignmentSafety, BoxSizing, Dimension, Direction,
    Display, FlexDirection, FlexWrap, LengthPercentage, LengthPercentageAuto, Overflow, Point, Position, Rect, Size,
};

/// The name of a grid line or area. Taffy clones names while it lays out.
pub type Name = Rc<str>;
pub type Style = taffy::Style<Name>;

#[derive(Clone, Copy, PartialEq)]
pub struct StyleId(u32);

/// The styles that a context's nodes use, each converted once.
pub struct Styles<'a> {
    scene: &'a Scene,
    /// Each with its index in the scene's styles.
    converted: Vec<(Style, usize)>,
    /// A map, so that a context of a few cells pays nothing for the rest of the scene's styles.
    ids: HashMap<usize, StyleId, BuildHasherDefault<NumberHasher>>,
    use_baselines: bool,
}

impl<'a> Styles<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Styles { scene, converted: Vec::new(), ids: HashMap::default(), use_baselines: false }
    }

    /// The scene's style at `index`. A root shares it with no descendant, because laying out changes a root's.
    pub fn id(&mut self, index: usize, inherited: Direction, is_root: bool) -> StyleId {
        let key = index << 2 | usize::from(inherited == Direction::Rtl) << 1 | usize::from(is_root);
        *self.ids.entry(key).or_insert_with(|| {
            let source = &self.scene.styles[index];
            self.use_baselines |= [source.align_items, source.align_self].contains(&ItemAlignment::BASELINE);
            self.converted.push((convert(self.scene, source, inherited), index));
            StyleId(self.converted.len() as u32 - 1)
        })
    }

    /// The index in the scene's styles that `id` was made from.
    pub fn source(&self, id: StyleId) -> usize {
        self.converted[id.0 as usize].1
    }

    /// Whether anything is aligned by its baseline. Until then, the measurer need not be asked for any.
    pub fn use_baselines(&self) -> bool {
        self.use_baselines
    }
}

impl Index<StyleId> for Styles<'_> {
    type Output = Style;

    fn index(&self, id: StyleId) -> &Style {
        &self.converted[id.0 as usize].0
    }
}

impl IndexMut<StyleId> for Styles<'_> {
    fn index_mut(&mut self, id: StyleId) -> &mut Style {
        &mut self.converted[id.0 as usize].0
    }
}

/// One multiplication. The default hasher would take much of the time of building a node.
#[derive(Default)]
struct NumberHasher(u64);

impl Hasher for NumberHasher {
    fn write_usize(&mut self, number: usize) {
        self.0 = (number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are numbers");
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn convert(scene: &Scene, style: &lb::Style, inherited: Direction) -> Style {
    let mut converted = Style {
        display: match style.display {
            lb::Display::NONE => Display::None,
            lb::Display::BLOCK => Display::Block,
            lb::Display::FLOW_ROOT => Display::FlowRoot,
            lb::Display::GRID => Display::Grid,
            _ => Display::Flex,
        },
        direction: match style.direction {
            lb::StyleDirection::LTR => Direction::Ltr,
            lb::StyleDirection::RTL => Direction::Rtl,
            _ => inherited,
        },
        box_sizing: match style.box_sizing {
            lb::BoxSizing::CONTENT => BoxSizing::ContentBox,
            _ => BoxSizing::BorderBox,
        },
        position: match style.position {
            lb::Position::ABSOLUTE => Position::Absolute,
            _ => Position::Relative,
        },
        flex_direction: match style.flex_direction {
            lb::FlexDirection::ROW_REVERSE => FlexDirection::RowReverse,
            lb::FlexDirection::COLUMN => FlexDirection::Column,
            lb::FlexDirection::COLUMN_REVERSE => FlexDirection::ColumnReverse,
            _ => FlexDirection::Row,
        },
        flex_wrap: match style.flex_wrap {
            lb::Wrap::WRAP => FlexWrap::Wrap,
            lb::Wrap::REVERSE => FlexWrap::WrapReverse,
            _ => FlexWrap::NoWrap,
        },
        overflow: Point {
            x: overflow(style.overflow, style.overflow_y),
            y: overflow(style.overflow_y, style.overflow),
        },
        justify_content: content_alignment(style.justify_content, style.justify_content_safety),
        align_content: content_alignment(style.align_content, style.align_content_safety),
        align_items: item_alignment(style.align_items, style.align_items_safety),
        align_self: item_alignment(style.align_self, style.align_self_safety),
        justify_items: item_alignment(style.justify_items, style.justify_items_safety),
        justify_self: item_alignment(style.justify_self, style.justify_self_safety),
        flex_grow: style.flex_grow,
        flex_shrink: style.flex_shrink,
        flex_basis: if style.flex_basis.unit == Unit::CONTENT { Dimension::content() } else { size(style.flex_basis) },
        aspect_ratio: Some(style.aspect_ratio).filter(|&ratio| ratio > 0.0),
        size: Size { width: size(style.width), height: size(style.height) },
        min_size: Size { width: limit(style.min_width), height: limit(style.min_height) },
        max_size: Size { width: limit(style.max_width), height: limit(style.max_height) },
        gap: Size { width: length(style.column_gap), height: length(style.row_gap) },
        inset: sides(style.inset, offset),
        margin: sides(style.margin, offset),
        padding: sides(style.padding, length),
        border: sides(style.border, length),
        ..Style::DEFAULT
    };
    grid::set_grid_properties(&mut converted, scene, style);
    converted
}

/// The computed value: an axis scrolls if the other does.
fn overflow(own: lb::Overflow, other: lb::Overflow) -> Overflow {
    let other_scrolls = other == lb::Overflow::HIDDEN || other == lb::Overflow::SCROLL;
    match own {
        lb::Overflow::SCROLL => Overflow::Scroll,
        _ if own == lb::Overflow::HIDDEN || other_scrolls => Overflow::Hidden,
        lb::Overflow::CLIP => Overflow::Clip,
        _ => Overflow::Visible,
    }
}

fn safety(safety: Safety) -> AlignmentSafety {
    if safety == Safety::SAFE {
        AlignmentSafety::Safe
    } else {
        AlignmentSafety::Unsafe
    }
}

fn item_alignment(value: ItemAlignment, prefix: Safety) -> Option<AlignItems> {
    let keyword = match value {
        ItemAlignment::STRETCH => AlignItemsKeyword::Stretch,
        ItemAlignment::FLEX_START => AlignItemsKeyword::FlexStart,
        ItemAlignment::FLEX_END => AlignItemsKeyword::FlexEnd,
        ItemAlignment::START => AlignItemsKeyword::Start,
        ItemAlignment::END => AlignItemsKeyword::End,
        ItemAlignment::CENTER => AlignItemsKeyword::Center,
        ItemAlignment::BASELINE => AlignItemsKeyword::Baseline,
        ItemAlignment::SELF_START => AlignItemsKeyword::SelfStart,
        ItemAlignment::SELF_END => AlignItemsKeyword::SelfEnd,
        _ => return None,
    };
    Some(AlignItems { keyword, safety: safety(prefix) })
}

fn content_alignment(value: ContentAlignment, prefix: Safety) -> Option<AlignContent> {
    let keyword = match value {
        ContentAlignment::STRETCH => AlignContentKeyword::Stretch,
        ContentAlignment::FLEX_START => AlignContentKeyword::FlexStart,
        ContentAlignment::FLEX_END => AlignContentKeyword::FlexEnd,
        ContentAlignment::START => AlignContentKeyword::Start,
        ContentAlignment::END => AlignContentKeyword::End,
        ContentAlignment::CENTER => AlignContentKeyword::Center,
        ContentAlignment::SPACE_BETWEEN => AlignContentKeyword::SpaceBetween,
        ContentAlignment::SPACE_AROUND => AlignContentKeyword::SpaceAround,
        ContentAlignment::SPACE_EVENLY => AlignContentKeyword::SpaceEvenly,
        _ => return None,
    };
    Some(AlignContent { keyword, safety: safety(prefix) })
}

fn sides<T>(sides: Sides, convert: fn(Length) -> T) -> Rect<T> {
    Rect { top: sides.top, right: sides.right, bottom: sides.bottom, left: sides.left }.map(convert)
}

fn size(value: Length) -> Dimension {
    match value.unit {
        Unit::CONTENT | Unit::MAX_CONTENT => Dimension::max_content(),
        Unit::MIN_CONTENT => Dimension::min_content(),
        Unit::FIT_CONTENT => Dimension::fit_content(),
        Unit::STRETCH => Dimension::stretch(),
        _ => limit(value).into(),
    }
}

pub fn limit(value: Length) -> LengthPercentageAuto {
    if value.unit == Unit::AUTO {
        LengthPercentageAuto::auto()
    } else {
        length(value).into()
    }
}

/// A margin or an inset, which alone can be negative.
fn offset(value: Length) -> LengthPercentageAuto {
    if value.unit == Unit::CALC {
        LengthPercentageAuto::calc(calc_handle(value, MAY_BE_NEGATIVE))
    } else {
        limit(value)
    }
}

pub fn length(value: Length) -> LengthPercentage {
    match value.unit {
        Unit::POINTS => LengthPercentage::length(value.value),
        Unit::FRACTION => LengthPercentage::percent(value.value),
        Unit::CALC => LengthPercentage::calc(calc_handle(value, 0)),
        unit => panic!("Taffy has no {unit:?} in this property"),
    }
}

// Taffy keeps a calculation as a pointer that it never follows. The pointer must not be null, and its three low bits
// must be 0. Here it holds one flag, and above that the index of the scene's calculation plus 1.
const MAY_BE_NEGATIVE: usize = 1 << 3;

fn calc_handle(value: Length, flag: usize) -> *const () {
    ((value.value as usize + 1) << 4 | flag) as *const ()
}

pub fn resolve_calc(scene: &Scene, handle: *const (), whole: f32) -> f32 {
    let points = scene.resolve_calc(Length { value: ((handle as usize >> 4) - 1) as f32, unit: Unit::CALC }, whole);
    if handle as usize & MAY_BE_NEGATIVE == 0 {
        points.max(0.0)
    } else {
        points
    }
}
