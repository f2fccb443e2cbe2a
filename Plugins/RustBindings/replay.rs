//! Traces: small changes to one CSS cell, step by step, and the frames that each step changed.

use super::{Array, Context, Engine, Frame};
use std::ffi::c_void;
use std::marker::PhantomData;
use std::slice;

/// An engine that names `edit.replay` implements this too. Any other gets a trace as edits.
///
/// Nodes have numbers that never change and are never used again: those of the cell in slot 0 have their positions in
/// pre-order, and each inserted subtree takes the next free numbers.
pub trait Replay<'a>: Engine<'a> {
    /// Called once, off the clock, after the first `layout` and `write_frames`. Every number is below `node_count`.
    /// From then on each step is `apply_change` for each of its changes, `layout`, and `write_changed_frames`.
    fn begin_replay(&mut self, node_count: usize);
    fn apply_change(&mut self, change: NodeChange);
    /// Lists, in any order, each node of the tree that is new or has another frame than after the step before, and
    /// returns how many it listed. It may list unchanged nodes too, but none twice.
    fn write_changed_frames(&mut self, frames: &mut [NodeFrame]) -> usize;
}

/// A place among the children of a node without content. `index` of them come before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub parent: usize,
    pub index: usize,
}

/// A `source` is an index in the scene's nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeChange {
    /// The node takes the style of `source`.
    Style { node: usize, source: usize },
    /// The node has no children, and takes the content of `source`, which may have none.
    Content { node: usize, source: usize },
    /// The node is a new copy of `source` with all below it, which takes the numbers after its own in pre-order.
    Insert { node: usize, source: usize, to: Place },
    /// `to` counts after the node has left.
    Move { node: usize, from: Place, to: Place },
    /// The node leaves for good, with all below it.
    Remove { node: usize, from: Place },
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeFrame {
    pub node: u32,
    pub frame: Frame,
}

constants! {
    /// `LB_NODE_*`.
    NodeChangeKind: u8 { STYLE, CONTENT, INSERT, MOVE, REMOVE }
}

#[repr(C)]
pub(super) struct RawNodeChange {
    kind: NodeChangeKind,
    node: u32,
    source: u32,
    parent: u32,
    index: u32,
    old_parent: u32,
    old_index: u32,
}

impl RawNodeChange {
    fn read(&self) -> NodeChange {
        let (node, source) = (self.node as usize, self.source as usize);
        let from = Place { parent: self.old_parent as usize, index: self.old_index as usize };
        let to = Place { parent: self.parent as usize, index: self.index as usize };
        match self.kind {
            NodeChangeKind::STYLE => NodeChange::Style { node, source },
            NodeChangeKind::CONTENT => NodeChange::Content { node, source },
            NodeChangeKind::INSERT => NodeChange::Insert { node, source, to },
            NodeChangeKind::MOVE => NodeChange::Move { node, from, to },
            NodeChangeKind::REMOVE => NodeChange::Remove { node, from },
            _ => unreachable!("a later kind of change needs a feature of its own"),
        }
    }
}

pub(super) type BeginReplay = unsafe extern "C" fn(*mut c_void, u32);
pub(super) type ApplyChanges = unsafe extern "C" fn(*mut c_void, *const Array<RawNodeChange>);
pub(super) type WriteChangedFrames = unsafe extern "C" fn(*mut c_void, *mut NodeFrame) -> u32;

#[doc(hidden)]
pub struct ReplayTable {
    pub(super) begin_replay: Option<BeginReplay>,
    pub(super) apply_changes: Option<ApplyChanges>,
    pub(super) write_changed_frames: Option<WriteChangedFrames>,
}

/// Its own `TABLE` exists only if `E` implements `Replay`. Otherwise the name finds that of `WithoutReplay`.
#[doc(hidden)]
pub struct ReplayOf<E>(PhantomData<E>);

impl<'a, E: Replay<'a>> ReplayOf<E> {
    pub const TABLE: ReplayTable = ReplayTable {
        begin_replay: Some(Context::<E>::begin_replay),
        apply_changes: Some(Context::<E>::apply_changes),
        write_changed_frames: Some(Context::<E>::write_changed_frames),
    };
}

#[doc(hidden)]
pub trait WithoutReplay {
    const TABLE: ReplayTable = ReplayTable { begin_replay: None, apply_changes: None, write_changed_frames: None };
}

impl<E> WithoutReplay for ReplayOf<E> {}

impl<'a, E: Replay<'a>> Context<'a, E> {
    unsafe extern "C" fn begin_replay(context: *mut c_void, node_count: u32) {
        let context = &mut *context.cast::<Self>();
        context.node_counts[0] = node_count;
        context.engine.begin_replay(node_count as usize);
    }

    unsafe extern "C" fn apply_changes(context: *mut c_void, changes: *const Array<RawNodeChange>) {
        for change in (*changes).iter() {
            (*context.cast::<Self>()).engine.apply_change(change.read());
        }
    }

    unsafe extern "C" fn write_changed_frames(context: *mut c_void, frames: *mut NodeFrame) -> u32 {
        let context = &mut *context.cast::<Self>();
        context.engine.write_changed_frames(slice::from_raw_parts_mut(frames, context.node_counts[0] as usize)) as u32
    }
}
