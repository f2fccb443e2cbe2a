//! A leaf's content. Taffy asks for the same size many times, so answers are kept, as an app's text system keeps them.

use crate::layoutbench::{self, Content, Measurer};
use taffy::{AvailableSpace, Size};

pub struct Text {
    content: Content,
    min_content_width: Option<f32>,
    natural: Option<layoutbench::Size>,
    /// The last two finite widths that were measured, newest first, each with its answer.
    wrapped: [(f32, layoutbench::Size); 2],
    baseline: Option<Option<f32>>,
}

impl Text {
    pub fn new(content: Content) -> Self {
        let unmeasured = (f32::NAN, layoutbench::Size::default());
        Text { content, min_content_width: None, natural: None, wrapped: [unmeasured; 2], baseline: None }
    }

    /// The size in `space`. An axis that is not `needed` may be 0, which saves a measurement.
    pub fn size(&mut self, space: AvailableSpace, needed: Size<bool>, measurer: &Measurer) -> Size<f32> {
        if !needed.width && !needed.height {
            return Size::ZERO;
        }
        let limit = match space {
            AvailableSpace::Definite(width) => width.max(0.0),
            AvailableSpace::MaxContent => f32::INFINITY,
            AvailableSpace::MinContent if needed.height => self.min_content_width(measurer),
            AvailableSpace::MinContent => return Size { width: self.min_content_width(measurer), height: 0.0 },
        };
        let mut size = self.size_at(limit, measurer);
        // The measurer caps the width at the limit, but a box is never narrower than its longest word.
        if needed.width && size.width >= limit && self.min_content_width(measurer) > limit {
            let width = self.min_content_width(measurer);
            size = self.size_at(width, measurer);
        }
        Size { width: size.width, height: size.height }
    }

    pub fn baseline(&mut self, measurer: &Measurer) -> Option<f32> {
        *self.baseline.get_or_insert_with(|| measurer.baseline(self.content))
    }

    fn min_content_width(&mut self, measurer: &Measurer) -> f32 {
        *self.min_content_width.get_or_insert_with(|| measurer.min_content_width(self.content))
    }

    fn size_at(&mut self, width: f32, measurer: &Measurer) -> layoutbench::Size {
        if let Some(natural) = self.natural.filter(|natural| natural.width <= width) {
            return natural;
        }
        if let Some(&(_, size)) = self.wrapped.iter().find(|(known, _)| *known == width) {
            return size;
        }
        let size = measurer.measure(self.content, width);
        if size.width < width {
            self.natural = Some(size);
        } else {
            self.wrapped = [(width, size), self.wrapped[0]];
        }
        size
    }
}
