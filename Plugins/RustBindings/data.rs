//! What the host gives an engine: the scene, the measurer, viewports and edits.

use super::{CalcStep, GridArea, Style, TrackItem};
use std::ffi::{c_char, c_void, CStr};
use std::marker::PhantomData;
use std::mem::size_of;
use std::ops;

constants! {
    /// `LB_UNIT_*`. `AUTO` is `hug` in a node.
    Unit: u32 { AUTO, POINTS, FRACTION, FILL, CONTENT, MIN_CONTENT, MAX_CONTENT, FIT_CONTENT, STRETCH, CALC, FR }
}
constants! {
    /// `LB_DIRECTION_*`.
    Direction: u32 { LTR, RTL }
}
constants! {
    /// `LB_KIND_*`.
    Kind: u8 { BOX, TEXT, ROW, COLUMN, FLOW, OVERLAY, GRID, MASONRY, RADIAL, FITS, FLEX }
}
constants! {
    /// `LB_ALIGN_*`.
    Align: u8 { START, CENTER, END }
}
constants! {
    /// `LB_JUSTIFY_*`.
    Justify: u8 { START, CENTER, END, BETWEEN }
}
constants! {
    /// `LB_CHANGE_*`.
    Change: u32 { REPLACE, UPDATE, INSERT, REMOVE, REBIND }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// Relative to the parent's top left corner, and already mirrored in a right-to-left scene.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub value: f32,
    pub unit: Unit,
}

/// `leading` is the left edge until the scene is mirrored.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub leading: f32,
    pub bottom: f32,
    pub trailing: f32,
}

impl Insets {
    pub fn horizontal(&self) -> f32 {
        self.leading + self.trailing
    }

    pub fn vertical(&self) -> f32 {
        self.top + self.bottom
    }
}

/// A run of the items of one of the scene's arrays.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub first: u32,
    pub count: u32,
}

impl Range {
    pub fn indices(self) -> ops::Range<usize> {
        super::range(self.first, self.count)
    }
}

/// Items that belong to the host. Invariant: there are `count` of them, `stride` bytes apart.
#[repr(C)]
pub struct Array<T> {
    items: *const u8,
    count: usize,
    stride: usize,
    item: PhantomData<T>,
}

impl<T> Array<T> {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        (0..self.count).map(|index| &self[index])
    }
}

impl<T> ops::Index<usize> for Array<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        assert!(index < self.count && self.stride >= size_of::<T>(), "the host has no such item");
        unsafe { &*self.items.add(index * self.stride).cast() }
    }
}

/// Nodes are stored in pre-order: the first child is the next node, and the next sibling is `subtree_size` ahead.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub kind: Kind,
    pub align: Align,
    pub justify: Justify,
    pub child_count: u32,
    pub subtree_size: u32,
    content: i32,
    style: i32,
    tie: i32,
    pub width: Length,
    pub height: Length,
    /// Width ÷ height, or 0 for none.
    pub aspect: f32,
    pub weight: u32,
    pub columns: u32,
    pub padding: Insets,
    pub spacing: f32,
    pub line_spacing: f32,
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub start_angle: f32,
}

/// Names a leaf's text or other content to the measurer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Content(i32);

impl Node {
    pub fn content(&self) -> Option<Content> {
        (self.content >= 0).then_some(Content(self.content))
    }

    /// The index in the scene's `styles` of a `flex` node's style. Nodes share styles, so convert each only once.
    pub fn style_index(&self) -> Option<usize> {
        usize::try_from(self.style).ok()
    }
}

/// Moves a layer so that the point at its own x and y lies on the point at this x and y of the node `target`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tie {
    pub target: u32,
    pub x: f32,
    pub y: f32,
}

/// An independent tree: a run of the scene's nodes, root first.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub first_node: u32,
    pub node_count: u32,
}

/// What to lay out. It also holds the cells that later edits refer to.
#[repr(C)]
pub struct Scene {
    size: usize,
    pub direction: Direction,
    pub cells: Array<Cell>,
    pub nodes: Array<Node>,
    pub styles: Array<Style>,
    pub ties: Array<Tie>,
    pub calculations: Array<Range>,
    pub calc_steps: Array<CalcStep>,
    pub track_items: Array<TrackItem>,
    pub grid_areas: Array<GridArea>,
    grid_names: Array<*const c_char>,
}

impl Scene {
    /// The index in `nodes` of a cell's root.
    pub fn root(&self, cell: usize) -> usize {
        self.cells[cell].first_node as usize
    }

    /// The indices in `nodes` of a node's children.
    pub fn children(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let mut next = node + 1;
        (0..self.nodes[node].child_count).map(move |_| {
            let child = next;
            next += self.nodes[child].subtree_size as usize;
            child
        })
    }

    /// The style of a `flex` node.
    pub fn style(&self, node: &Node) -> Option<&Style> {
        node.style_index().map(|index| &self.styles[index])
    }

    /// The name of a grid line or area as it was written, given its number. It is empty for 0.
    pub fn grid_name(&self, number: u32) -> &str {
        unsafe { CStr::from_ptr(self.grid_names[number as usize]) }.to_str().expect("the host's strings are UTF-8")
    }

    /// What an overlay's layer is tied to.
    pub fn tie(&self, node: &Node) -> Option<&Tie> {
        usize::try_from(node.tie).ok().map(|index| &self.ties[index])
    }
}

/// Content that a line cannot break inside.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Word {
    pub width: f32,
    pub space_before: f32,
    pub above: f32,
    pub below: f32,
    pub starts_line: u32,
}

#[repr(C)]
struct Words {
    count: u32,
    max_lines: u32,
}

/// Measures the content of leaves. Each call counts as one measurement.
#[repr(C)]
pub struct Measurer {
    size: usize,
    state: *mut c_void,
    measure: unsafe extern "C" fn(*mut c_void, i32, f32) -> Size,
    min_content_width: unsafe extern "C" fn(*mut c_void, i32) -> f32,
    baseline: unsafe extern "C" fn(*mut c_void, i32) -> f32,
    words: unsafe extern "C" fn(*mut c_void, i32, *mut Word, u32) -> Words,
}

impl Measurer {
    /// The natural width capped at `width`, and the height when wrapped at `width`, which may be infinite.
    pub fn measure(&self, content: Content, width: f32) -> Size {
        unsafe { (self.measure)(self.state, content.0, width) }
    }

    /// The width of the longest word.
    pub fn min_content_width(&self, content: Content) -> f32 {
        unsafe { (self.min_content_width)(self.state, content.0) }
    }

    /// How far the first baseline lies below the top, for content that has lines.
    pub fn baseline(&self, content: Content) -> Option<f32> {
        Some(unsafe { (self.baseline)(self.state, content.0) }).filter(|baseline| !baseline.is_nan())
    }

    /// For an engine that names `text.words`: replaces `words` with those of the content, and returns the most lines
    /// that it may show, if there is a limit.
    pub fn words(&self, content: Content, words: &mut Vec<Word>) -> Option<u32> {
        loop {
            words.clear();
            let capacity = u32::try_from(words.capacity()).unwrap_or(u32::MAX);
            let answer = unsafe { (self.words)(self.state, content.0, words.as_mut_ptr(), capacity) };
            if answer.count <= capacity {
                unsafe { words.set_len(answer.count as usize) };
                return (answer.max_lines > 0).then_some(answer.max_lines);
            }
            words.reserve(answer.count as usize);
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    size: usize,
    pub width: f32,
    height: f32,
}

impl Viewport {
    /// A root of a core kind always takes this height, and a `flex` root does if its own is `auto`.
    pub fn height(&self) -> Option<f32> {
        Some(self.height).filter(|height| !height.is_nan())
    }
}

/// A change to the cell in one slot.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edit {
    size: usize,
    pub slot: u32,
    pub change: Change,
    /// Counted in pre-order from the cell's root, which is 0.
    pub node: u32,
    /// The scene's cell that the slot holds afterwards.
    pub cell: u32,
    /// The parent of `node`, counted in the same way. It is 0 if `node` is the root.
    pub parent: u32,
    /// How many siblings come before `node`.
    pub index: u32,
}
