//! Traces. A node's number is its `NodeId`, because the tree holds one cell and no place in it is used again. Changed
//! frames are noted where Taffy writes them, so listing them takes no walk.

use super::Taffy;
use crate::layoutbench::{NodeChange, NodeFrame, Replay};
use std::mem;
use taffy::NodeId;

impl<'a> Replay<'a> for Taffy<'a> {
    fn begin_replay(&mut self, node_count: usize) {
        let tree = &mut self.tree;
        tree.nodes.reserve(node_count - tree.nodes.len());
        tree.changed.reserve(node_count);
        for node in &mut tree.nodes {
            node.is_watched = true;
        }
    }

    fn apply_change(&mut self, change: NodeChange) {
        let tree = &mut self.tree;
        match change {
            NodeChange::Style { node, source } => tree.set_style(node.into(), source),
            NodeChange::Content { node, source } => tree.set_content(node.into(), source),
            NodeChange::Insert { source, to, .. } => {
                let added = tree.insert(source, to.parent.into(), to.index);
                tree.changed.extend(added);
            }
            NodeChange::Move { node, from, to } => {
                tree.detach(from.parent.into(), from.index);
                tree.attach(node.into(), to.parent.into(), to.index);
            }
            NodeChange::Remove { node, from } => {
                tree.detach(from.parent.into(), from.index);
                self.release(node.into());
            }
        }
    }

    fn write_changed_frames(&mut self, frames: &mut [NodeFrame]) -> usize {
        let mut count = 0;
        for id in self.tree.changed.drain(..) {
            let node = &mut self.tree.nodes[usize::from(id)];
            if !mem::replace(&mut node.is_watched, true) {
                frames[count] = NodeFrame { node: usize::from(id) as u32, frame: node.frame };
                count += 1;
            }
        }
        count
    }
}

impl Taffy<'_> {
    /// Frees a subtree. Those of its nodes that came in this same step are not listed.
    fn release(&mut self, node: NodeId) {
        self.tree[node].is_watched = true;
        for child in mem::take(&mut self.tree[node].children) {
            self.release(child);
        }
    }
}
