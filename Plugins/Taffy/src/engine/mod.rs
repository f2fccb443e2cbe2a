//! Taffy behind LayoutBench's `Engine`. It runs on a tree of the adapter's own, through Taffy's low-level traits.
//! That is faster than `TaffyTree`, because nodes can share their styles.

mod grid;
mod layout;
mod replay;
mod style;
mod text;
mod tree;

use crate::layoutbench::{Change, Edit, Engine, Frame, Info, Measurer, Scene, Viewport};
use std::ops::Range;
use taffy::NodeId;
use tree::Tree;

pub struct Taffy<'a> {
    scene: &'a Scene,
    tree: Tree<'a>,
    /// The nodes of each slot in pre-order, as an app keeps a node in each of its views.
    slots: Vec<Vec<NodeId>>,
}

const fn or_unknown(text: Option<&'static str>) -> &'static str {
    match text {
        Some(text) => text,
        None => "unknown",
    }
}

impl<'a> Engine<'a> for Taffy<'a> {
    const INFO: Info = Info {
        name: "taffy",
        summary: "CSS, as in Bevy and Zed: Taffy, a flexbox, grid and block engine",
        features: "kind.flex key.rtl key.viewport-height edit.update edit.insert edit.remove edit.rebind edit.replay \
            css.block css.grid css.grid-names css.safe-alignment css.overflow-axes css.overflow-clip \
            css.intrinsic-preferred-sizes css.stretch-preferred-size css.calc-lengths css.justify-grid-items \
            css.self-start-end",
        version: or_unknown(option_env!("PEER_VERSION")),
        origin: or_unknown(option_env!("PEER_ORIGIN")),
        ..Info::DEFAULT
    };

    fn build(scene: &'a Scene, cells: Range<usize>, measurer: &'a Measurer) -> Self {
        let node_count = cells.clone().map(|cell| scene.cells[cell].node_count as usize).sum();
        let mut tree = Tree::new(scene, measurer, node_count);
        let slots = cells.map(|cell| tree.add(scene.root(cell), None)).collect();
        Taffy { scene, tree, slots }
    }

    fn layout(&mut self, slots: Range<usize>, viewport: Viewport) {
        for nodes in &self.slots[slots] {
            self.tree.lay_out_root(nodes[0], viewport.width, viewport.height());
        }
    }

    fn apply(&mut self, edit: &Edit) {
        let (tree, nodes) = (&mut self.tree, &mut self.slots[edit.slot as usize]);
        let (root, position) = (self.scene.root(edit.cell as usize), edit.node as usize);
        let (parent, index) = (nodes[edit.parent as usize], edit.index as usize);
        match edit.change {
            Change::UPDATE => tree.update(nodes[position], root + position),
            Change::REBIND => {
                for (source, &node) in (root..).zip(nodes.iter()) {
                    if self.scene.nodes[source].child_count == 0 {
                        tree.update(node, source);
                    }
                }
            }
            Change::INSERT => {
                nodes.splice(position..position, tree.insert(root + position, parent, index));
            }
            Change::REMOVE => {
                let count = nodes.len() - self.scene.nodes[root].subtree_size as usize;
                tree.detach(parent, index);
                tree.free(nodes.drain(position..position + count));
            }
            _ => {
                tree.free(nodes.drain(..));
                *nodes = tree.add(root, None);
            }
        }
    }

    fn write_frames(&mut self, slots: Range<usize>, frames: &mut [Frame]) {
        let mut places = frames.iter_mut();
        for nodes in &self.slots[slots] {
            for (&node, place) in nodes.iter().zip(&mut places) {
                *place = self.tree[node].frame;
            }
        }
    }
}
