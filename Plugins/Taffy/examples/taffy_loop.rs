//! Times the `taffy` engine's trees in a plain Rust loop, which side-by-side.sh compares with the harness's time.
//!
//! It is a plugin only so that it gets the same scene and the same allocator. No call to the harness lies on its
//! clock: the measurer's answers are recorded once and then replayed, which makes text all but free.

#[macro_use]
#[path = "../../RustBindings/mod.rs"]
pub mod layoutbench;
#[path = "../src/engine/mod.rs"]
mod engine;

use engine::Taffy;
use layoutbench::{Edit, Engine, Frame, Info, Measurer, NodeChange, NodeFrame, Replay, Scene, Size, Viewport};
use std::ffi::c_void;
use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

const DURATION: Duration = Duration::from_millis(300);

/// `LBMeasurer`, with fields that can be replaced. Taffy never asks for words.
#[repr(C)]
#[derive(Clone, Copy)]
struct Callbacks {
    size: usize,
    state: *mut c_void,
    measure: unsafe extern "C" fn(*mut c_void, i32, f32) -> Size,
    min_content_width: unsafe extern "C" fn(*mut c_void, i32) -> f32,
    baseline: unsafe extern "C" fn(*mut c_void, i32) -> f32,
    words: unsafe extern "C" fn(),
}

/// Every pass asks the same questions in the same order, so the answers are one list.
struct Recording {
    source: Callbacks,
    answers: Vec<Size>,
    next: usize,
}

impl Recording {
    unsafe fn answer(state: *mut c_void, ask: impl FnOnce(&Callbacks) -> Size) -> Size {
        let recording = &mut *state.cast::<Recording>();
        if recording.next == recording.answers.len() {
            recording.answers.push(ask(&recording.source));
        }
        recording.next += 1;
        recording.answers[recording.next - 1]
    }

    unsafe extern "C" fn measure(state: *mut c_void, content: i32, width: f32) -> Size {
        Self::answer(state, |source| (source.measure)(source.state, content, width))
    }

    unsafe extern "C" fn min_content_width(state: *mut c_void, content: i32) -> f32 {
        Self::answer(state, |source| Size { width: (source.min_content_width)(source.state, content), height: 0.0 })
            .width
    }

    unsafe extern "C" fn baseline(state: *mut c_void, content: i32) -> f32 {
        Self::answer(state, |source| Size { width: 0.0, height: (source.baseline)(source.state, content) }).height
    }
}

/// For `layoutbench frames` only, which lays all cells out once. The time goes to the file $LOOP_OUTPUT.
struct Loop<'a> {
    scene: &'a Scene,
    cells: Range<usize>,
    measurer: &'a Measurer,
    frames: Vec<Frame>,
}

impl Loop<'_> {
    /// What the harness calls `total`: build, lay out, read and tear down.
    fn pass(&mut self, measurer: &Measurer, viewport: Viewport) {
        let mut taffy = Taffy::build(self.scene, self.cells.clone(), measurer);
        taffy.layout(0..self.cells.len(), viewport);
        taffy.write_frames(0..self.cells.len(), black_box(&mut self.frames));
    }
}

impl<'a> Engine<'a> for Loop<'a> {
    const INFO: Info = Info { name: "taffy-loop", ..Taffy::INFO };

    fn build(scene: &'a Scene, cells: Range<usize>, measurer: &'a Measurer) -> Self {
        let count = cells.clone().map(|cell| scene.cells[cell].node_count as usize).sum();
        Loop { scene, cells, measurer, frames: vec![Frame::default(); count] }
    }

    fn layout(&mut self, _: Range<usize>, viewport: Viewport) {
        let source = unsafe { *std::ptr::from_ref(self.measurer).cast::<Callbacks>() };
        let mut recording = Recording { source, answers: Vec::new(), next: 0 };
        let mut pass = || {
            recording.next = 0;
            let callbacks = Callbacks {
                state: (&raw mut recording).cast(),
                measure: Recording::measure,
                min_content_width: Recording::min_content_width,
                baseline: Recording::baseline,
                ..source
            };
            let start = Instant::now();
            self.pass(unsafe { &*(&raw const callbacks).cast() }, viewport);
            start.elapsed()
        };
        pass();
        let (mut samples, start) = (Vec::new(), Instant::now());
        while start.elapsed() < DURATION {
            samples.push(pass());
        }
        samples.sort();
        let path = std::env::var("LOOP_OUTPUT").expect("LOOP_OUTPUT names a file");
        std::fs::write(path, format!("{}\n", samples[samples.len() / 2].as_nanos())).expect("the file can be written");
    }

    fn apply(&mut self, _: &Edit) {
        panic!("taffy-loop takes no edits");
    }

    fn write_frames(&mut self, _: Range<usize>, frames: &mut [Frame]) {
        frames.copy_from_slice(&self.frames);
    }
}

/// It names Taffy's features, so that it gets the same trees.
impl<'a> Replay<'a> for Loop<'a> {
    fn begin_replay(&mut self, _: usize) {
        panic!("taffy-loop takes no traces");
    }

    fn apply_change(&mut self, _: NodeChange) {
        unreachable!()
    }

    fn write_changed_frames(&mut self, _: &mut [NodeFrame]) -> usize {
        unreachable!()
    }
}

export_engine!(Loop);
