//! Taffy's traits for `Tree`: which algorithm lays out a node, and where its answers go.

use super::style::{resolve_calc, Name, Style};
use super::tree::Tree;
use crate::layoutbench::Frame;
use std::{iter, slice};
use taffy::{
    compute_block_layout, compute_cached_layout, compute_flexbox_layout, compute_grid_layout, compute_hidden_layout,
    compute_leaf_layout, AvailableSpace, BlockContext, BoxSizing, CacheTree, Dimension, Display, Layout,
    LayoutBlockContainer, LayoutFlexboxContainer, LayoutGridContainer, LayoutInput, LayoutOutput, LayoutPartialTree,
    Line, NodeId, RequestedAxis, ResolveOrZero, RunMode, Size, SizingMode, TraversePartialTree,
};

impl Tree<'_> {
    /// Lays a cell out in the viewport. Taffy would fit a root to its content, so where a scene's root takes the
    /// viewport's size, its style says so for the time of the call.
    pub fn lay_out_root(&mut self, root: NodeId, width: f32, height: Option<f32>) {
        let (id, own_size) = (self[root].style, self.style(root).size);
        self.styles[id].size = self.size_of_root(root, width, height);
        let space = match own_size.width {
            keyword if keyword == Dimension::min_content() => AvailableSpace::MinContent,
            keyword if keyword == Dimension::max_content() => AvailableSpace::MaxContent,
            _ => AvailableSpace::Definite(width),
        };
        let inputs = LayoutInput {
            run_mode: RunMode::PerformLayout,
            sizing_mode: SizingMode::InherentSize,
            axis: RequestedAxis::Both,
            known_dimensions: Size::NONE,
            known_dimensions_are_definite: Size { width: true, height: true },
            parent_size: Size { width: Some(width), height },
            available_space: Size { width: space, height: height.into() },
            vertical_margins_are_collapsible: Line::FALSE,
        };
        let size = self.compute_child_layout(root, inputs).size;
        self.styles[id].size = own_size;
        self.set_frame(root, Frame { x: 0.0, y: 0.0, width: size.width, height: size.height });
    }

    fn size_of_root(&self, root: NodeId, width: f32, height: Option<f32>) -> Size<Dimension> {
        let style = self.style(root);
        let calc = |handle, whole| self.resolve_calc_value(handle, whole);
        let mut outside = style.margin.resolve_or_zero(Some(width), calc);
        if style.box_sizing == BoxSizing::ContentBox {
            outside = outside + style.padding.resolve_or_zero(Some(width), calc);
            outside = outside + style.border.resolve_or_zero(Some(width), calc);
        }
        let stretched = |own: Dimension, room: Option<f32>| match room {
            Some(room) if own.is_auto() || own.is_stretch() => Dimension::length(room.max(0.0)),
            _ => own,
        };
        let mut size = style.size;
        size.height = stretched(size.height, height.map(|height| height - outside.vertical_axis_sum()));
        let follows_height =
            style.aspect_ratio.is_some() && size.width.is_auto() && size.height.into_option().is_some();
        if !follows_height {
            size.width = stretched(size.width, Some(width - outside.horizontal_axis_sum()));
        }
        size
    }

    fn lay_out(&mut self, node: NodeId, inputs: LayoutInput, block: Option<&mut BlockContext>) -> LayoutOutput {
        if inputs.run_mode == RunMode::PerformHiddenLayout {
            return compute_hidden_layout(self, node);
        }
        compute_cached_layout(self, node, inputs, |tree, node, inputs| match tree.style(node).display {
            Display::None => compute_hidden_layout(tree, node),
            // Even an empty grid has its tracks.
            Display::Grid if tree[node].text.is_none() => compute_grid_layout(tree, node, inputs),
            Display::Flex if !tree[node].children.is_empty() => compute_flexbox_layout(tree, node, inputs),
            Display::Block if !tree[node].children.is_empty() => compute_block_layout(tree, node, inputs, block),
            Display::FlowRoot if !tree[node].children.is_empty() => compute_block_layout(tree, node, inputs, None),
            _ => tree.lay_out_leaf(node, inputs),
        })
    }

    fn lay_out_leaf(&mut self, node: NodeId, inputs: LayoutInput) -> LayoutOutput {
        let (scene, measurer) = (self.scene, self.measurer);
        let wants_baseline = inputs.run_mode == RunMode::PerformLayout && self.styles.use_baselines();
        let calc = |handle, whole| resolve_calc(scene, handle, whole);
        let (style, Some(text)) = self.style_and_text(node) else {
            return compute_leaf_layout(inputs, self.style(node), calc, |_, _| Size::ZERO);
        };
        let wants_width_only = inputs.run_mode == RunMode::ComputeSize && inputs.axis == RequestedAxis::Horizontal;
        let needed = Size {
            width: inputs.known_dimensions.width.is_none(),
            // Margins collapse through a box of no height only if its content has none either.
            height: !wants_width_only && inputs.known_dimensions.height.is_none_or(|height| height == 0.0),
        };
        let mut output = compute_leaf_layout(inputs, style, calc, |_, space| text.size(space.width, needed, measurer));
        output.margins_can_collapse_through &= needed.height;
        if wants_baseline {
            let width = inputs.parent_size.width;
            let top = style.padding.top.resolve_or_zero(width, calc) + style.border.top.resolve_or_zero(width, calc);
            output.baselines.first = text.baseline(measurer).map(|baseline| top + baseline);
        }
        output
    }
}

impl TraversePartialTree for Tree<'_> {
    type ChildIter<'a>
        = iter::Copied<slice::Iter<'a, NodeId>>
    where
        Self: 'a;

    fn child_ids(&self, parent: NodeId) -> Self::ChildIter<'_> {
        self[parent].children.iter().copied()
    }

    fn child_count(&self, parent: NodeId) -> usize {
        self[parent].children.len()
    }

    fn get_child_id(&self, parent: NodeId, index: usize) -> NodeId {
        self[parent].children[index]
    }
}

impl CacheTree for Tree<'_> {
    fn cache_get(&mut self, node: NodeId, inputs: &LayoutInput) -> Option<LayoutOutput> {
        self[node].cache.get(inputs)
    }

    fn cache_store(&mut self, node: NodeId, inputs: &LayoutInput, output: LayoutOutput) {
        self[node].cache.store(inputs, output);
    }

    fn cache_clear(&mut self, node: NodeId) {
        self[node].cache.clear();
    }
}

/// Every algorithm reads its styles from the one `Style`.
macro_rules! styles {
    ($($kind:ident from $getter:ident),*) => {$(
        type $kind<'a> = &'a Style where Self: 'a;

        fn $getter(&self, node: NodeId) -> &Style {
            self.style(node)
        }
    )*};
}

impl LayoutPartialTree for Tree<'_> {
    type CustomIdent = Name;

    styles!(CoreContainerStyle from get_core_container_style);

    fn resolve_calc_value(&self, handle: *const (), whole: f32) -> f32 {
        resolve_calc(self.scene, handle, whole)
    }

    fn set_unrounded_layout(&mut self, node: NodeId, layout: &Layout) {
        let Layout { location, size, .. } = layout;
        self.set_frame(node, Frame { x: location.x, y: location.y, width: size.width, height: size.height });
    }

    fn compute_child_layout(&mut self, node: NodeId, inputs: LayoutInput) -> LayoutOutput {
        self.lay_out(node, inputs, None)
    }
}

impl LayoutFlexboxContainer for Tree<'_> {
    styles!(FlexboxContainerStyle from get_flexbox_container_style, FlexboxItemStyle from get_flexbox_child_style);
}

impl LayoutGridContainer for Tree<'_> {
    styles!(GridContainerStyle from get_grid_container_style, GridItemStyle from get_grid_child_style);
}

impl LayoutBlockContainer for Tree<'_> {
    styles!(BlockContainerStyle from get_block_container_style, BlockItemStyle from get_block_child_style);

    fn compute_block_child_layout(
        &mut self,
        node: NodeId,
        inputs: LayoutInput,
        block: Option<&mut BlockContext>,
    ) -> LayoutOutput {
        self.lay_out(node, inputs, block)
    }
}
