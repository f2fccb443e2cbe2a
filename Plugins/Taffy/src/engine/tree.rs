//! The nodes that Taffy lays out, and how edits change them. A `source` is an index in the scene's nodes.

use super::style::{Style, StyleId, Styles};
use super::text::Text;
use crate::layoutbench::{self, Frame, Measurer, Scene};
use std::ops::{Index, IndexMut};
use taffy::{Cache, ClearState, Direction, NodeId};

pub struct Node {
    pub style: StyleId,
    pub children: Vec<NodeId>,
    pub text: Option<Text>,
    pub cache: Cache,
    pub frame: Frame,
    /// Whether a new frame is to be noted in `changed`. That is so only in a replay, and until it is noted.
    pub is_watched: bool,
    pub parent: Option<NodeId>,
}

/// The nodes of all cells of a context.
pub struct Tree<'a> {
    pub scene: &'a Scene,
    pub measurer: &'a Measurer,
    pub styles: Styles<'a>,
    pub nodes: Vec<Node>,
    /// In a replay, the nodes that are new or got another frame in this step.
    pub changed: Vec<NodeId>,
    /// Places in `nodes` that can be used again.
    vacant: Vec<NodeId>,
}

impl<'a> Tree<'a> {
    pub fn new(scene: &'a Scene, measurer: &'a Measurer, capacity: usize) -> Self {
        let nodes = Vec::with_capacity(capacity);
        Tree { scene, measurer, styles: Styles::new(scene), nodes, changed: Vec::new(), vacant: Vec::new() }
    }

    pub fn style(&self, node: NodeId) -> &Style {
        &self.styles[self[node].style]
    }

    pub fn style_and_text(&mut self, node: NodeId) -> (&Style, Option<&mut Text>) {
        let node = &mut self.nodes[usize::from(node)];
        (&self.styles[node.style], node.text.as_mut())
    }

    pub fn set_frame(&mut self, id: NodeId, frame: Frame) {
        let node = &mut self.nodes[usize::from(id)];
        if node.is_watched && node.frame != frame {
            node.is_watched = false;
            self.changed.push(id);
        }
        node.frame = frame;
    }

    /// Builds a subtree, and returns its nodes in pre-order. It is not yet among the children of `parent`.
    pub fn add(&mut self, source: usize, parent: Option<NodeId>) -> Vec<NodeId> {
        let mut list = Vec::with_capacity(self.scene.nodes[source].subtree_size as usize);
        self.add_listing(source, parent, &mut list);
        list
    }

    fn add_listing(&mut self, source: usize, parent: Option<NodeId>, list: &mut Vec<NodeId>) -> NodeId {
        let scene = self.scene;
        let node = Node {
            style: self.style_for(self.style_index(source), parent),
            children: Vec::new(),
            text: scene.nodes[source].content().map(Text::new),
            cache: Cache::new(),
            frame: Frame::default(),
            is_watched: false,
            parent,
        };
        let id = self.vacant.pop().unwrap_or(NodeId::from(self.nodes.len()));
        match self.nodes.get_mut(usize::from(id)) {
            Some(place) => *place = node,
            None => self.nodes.push(node),
        }
        list.push(id);
        self[id].children = scene.children(source).map(|child| self.add_listing(child, Some(id), list)).collect();
        id
    }

    /// Builds a subtree as a child of `parent`, and returns its nodes in pre-order.
    pub fn insert(&mut self, source: usize, parent: NodeId, index: usize) -> Vec<NodeId> {
        let added = self.add(source, Some(parent));
        self[parent].children.insert(index, added[0]);
        self.mark_dirty(parent);
        added
    }

    pub fn detach(&mut self, parent: NodeId, index: usize) {
        self[parent].children.remove(index);
        self.mark_dirty(parent);
    }

    /// Makes a detached node a child of `parent`. Its subtree keeps its caches.
    pub fn attach(&mut self, node: NodeId, parent: NodeId, index: usize) {
        self[parent].children.insert(index, node);
        self[node].parent = Some(parent);
        self.restyle(node, self.styles.source(self[node].style));
        // This cannot stop at a clear cache. All are clear below a hidden node, which has to hide the newcomer too.
        let mut next = Some(parent);
        while let Some(ancestor) = next {
            self[ancestor].cache.clear();
            next = self[ancestor].parent;
        }
    }

    pub fn free(&mut self, nodes: impl Iterator<Item = NodeId>) {
        self.vacant.extend(nodes);
    }

    /// Gives a node the style and the content of `source`.
    pub fn update(&mut self, node: NodeId, source: usize) {
        self.set_content(node, source);
        self.set_style(node, source);
    }

    pub fn set_content(&mut self, node: NodeId, source: usize) {
        let text = self.scene.nodes[source].content().map(Text::new);
        if text.is_some() || self[node].text.is_some() {
            self[node].text = text;
            self.mark_dirty(node);
        }
    }

    pub fn set_style(&mut self, node: NodeId, source: usize) {
        self.restyle(node, self.style_index(source));
    }

    fn style_index(&self, source: usize) -> usize {
        self.scene.nodes[source].style_index().expect("every node is a `flex` node")
    }

    /// Gives a node the scene's style at `index`.
    fn restyle(&mut self, node: NodeId, index: usize) {
        let (style, old_direction) = (self.style_for(index, self[node].parent), self.style(node).direction);
        if std::mem::replace(&mut self[node].style, style) == style {
            return;
        }
        self.mark_dirty(node);
        if self.style(node).direction != old_direction {
            for order in 0..self[node].children.len() {
                let child = self[node].children[order];
                self.restyle(child, self.styles.source(self[child].style));
            }
        }
    }

    /// Taffy has no inheritance, so each style is given the direction that it would inherit.
    fn style_for(&mut self, index: usize, parent: Option<NodeId>) -> StyleId {
        let inherited = match parent {
            Some(parent) => self.style(parent).direction,
            None if self.scene.direction == layoutbench::Direction::RTL => Direction::Rtl,
            None => Direction::Ltr,
        };
        let used_baselines = self.styles.use_baselines();
        let style = self.styles.id(index, inherited, parent.is_none());
        if self.styles.use_baselines() != used_baselines {
            // The answers so far have no baselines.
            for node in &mut self.nodes {
                node.cache.clear();
            }
        }
        style
    }

    /// Clears caches towards the root as `TaffyTree` does, stopping at one that is clear already.
    fn mark_dirty(&mut self, mut node: NodeId) {
        while let (ClearState::Cleared, Some(parent)) = (self[node].cache.clear(), self[node].parent) {
            node = parent;
        }
    }
}

impl Index<NodeId> for Tree<'_> {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[usize::from(node)]
    }
}

impl IndexMut<NodeId> for Tree<'_> {
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[usize::from(node)]
    }
}
