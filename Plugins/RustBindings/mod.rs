//! Safe bindings to LayoutBench's plugin interface, for engines. Implement [`Engine`] and call `export_engine!`.
//!
//! A struct `X` here is `LBX` in `layoutbench_plugin.h`, whose comments give the full rules. All unsafe code is in
//! this folder. It relies on one promise of the host: what it passes to `create` stays valid and unchanged until
//! `destroy` returns.

/// Declares a C enumeration. It is no Rust `enum`, for which a value from a later interface would be undefined.
macro_rules! constants {
    ($(#[$doc:meta])* $name:ident: $raw:ty { $($constant:ident),* }) => {
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub $raw);

        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Order { $($constant),* }
            impl $name { $(pub const $constant: $name = $name(Order::$constant as $raw);)* }
        };
    };
}

mod data;
mod replay;
mod style;
pub use data::*;
pub use replay::*;
pub use style::*;

use std::ffi::{c_void, CString};
use std::mem::size_of;
use std::os::raw::c_char;
use std::{ops, ptr, slice};

/// What an engine is called and what it can do.
pub struct Info {
    /// What `--engine` selects.
    pub name: &'static str,
    /// The algorithm, in one line.
    pub summary: &'static str,
    /// Separated by spaces. A scene that needs any other feature is `unsupported`.
    pub features: &'static str,
    /// The version of the library behind the engine.
    pub version: &'static str,
    /// Where that library came from.
    pub origin: &'static str,
    /// What a reader must know to judge the times.
    pub note: &'static str,
    /// An engine whose contexts cannot run side by side is run at 1 thread only.
    pub is_thread_safe: bool,
}

impl Info {
    pub const DEFAULT: Info =
        Info { name: "", summary: "", features: "", version: "", origin: "", note: "", is_thread_safe: true };
}

/// An engine's trees for some cells of a scene. One thread uses a value at a time, and dropping it is `teardown`.
pub trait Engine<'a>: Sized {
    const INFO: Info;

    /// The `build` phase. The cells become slots `0..cells.len()`. No text may be measured yet.
    fn build(scene: &'a Scene, cells: ops::Range<usize>, measurer: &'a Measurer) -> Self;
    /// Computes frames. All layout work belongs here.
    fn layout(&mut self, slots: ops::Range<usize>, viewport: Viewport);
    /// Changes a cell, which is laid out again before its frames are asked for.
    fn apply(&mut self, edit: &Edit);
    /// The `read` phase. `frames` has one place for each node of these slots, cell after cell in pre-order.
    fn write_frames(&mut self, slots: ops::Range<usize>, frames: &mut [Frame]);
}

/// Exports the library's engines: one or more types `Name<'a>` that implement `Engine<'a>`. Call it once.
#[macro_export]
macro_rules! export_engine {
    ($($engine:ident),+ $(,)?) => {
        #[no_mangle]
        #[allow(clippy::extra_unused_lifetimes)]
        pub extern "C" fn layoutbench_plugin<'a>() -> *const std::ffi::c_void {
            #[allow(unused_imports)]
            use $crate::layoutbench::{engine_table, ReplayOf, WithoutReplay as _};
            // An engine must work for any lifetime, so it cannot keep the scene after it is dropped.
            $crate::layoutbench::plugin(vec![$(
                unsafe { engine_table::<'a, $engine<'a>>(ReplayOf::<$engine<'a>>::TABLE) }
            ),+])
        }
    };
}

/// Makes the table that the host reads. Tables are leaked, because they must last as long as the process.
#[doc(hidden)]
pub fn plugin(engines: Vec<&'static EngineTable>) -> *const c_void {
    let plugin = PluginTable {
        size: size_of::<PluginTable>(),
        interface_version: 1,
        engine_count: engines.len(),
        engines: engines.leak().as_ptr(),
        text_systems: ptr::null(),
        text_system_count: 0,
    };
    Box::into_raw(Box::new(plugin)).cast()
}

/// # Safety
/// `E` must not rely on `'a` outlasting a value of `E`, and `replay` must be that of `E`.
#[doc(hidden)]
pub unsafe fn engine_table<'a, E: Engine<'a>>(replay: ReplayTable) -> &'static EngineTable {
    let text = |text: &str| CString::new(text).expect("Info holds no NUL").into_raw() as *const c_char;
    Box::leak(Box::new(EngineTable {
        size: size_of::<EngineTable>(),
        name: text(E::INFO.name),
        features: text(E::INFO.features),
        summary: text(E::INFO.summary),
        version: text(E::INFO.version),
        origin: text(E::INFO.origin),
        note: text(E::INFO.note),
        flags: u32::from(!E::INFO.is_thread_safe),
        create: Context::<E>::create,
        layout: Context::<E>::layout,
        apply: Context::<E>::apply,
        write_frames: Context::<E>::write_frames,
        destroy: Context::<E>::destroy,
        begin_replay: replay.begin_replay,
        apply_changes: replay.apply_changes,
        write_changed_frames: replay.write_changed_frames,
    }))
}

#[doc(hidden)]
#[repr(C)]
pub struct EngineTable {
    size: usize,
    name: *const c_char,
    features: *const c_char,
    summary: *const c_char,
    version: *const c_char,
    origin: *const c_char,
    note: *const c_char,
    flags: u32,
    create: unsafe extern "C" fn(*const c_void, *const Scene, u32, u32, *const Measurer) -> *mut c_void,
    layout: unsafe extern "C" fn(*mut c_void, u32, u32, *const Viewport),
    apply: unsafe extern "C" fn(*mut c_void, *const Edit),
    write_frames: unsafe extern "C" fn(*mut c_void, u32, u32, *mut Frame),
    destroy: unsafe extern "C" fn(*mut c_void),
    begin_replay: Option<BeginReplay>,
    apply_changes: Option<ApplyChanges>,
    write_changed_frames: Option<WriteChangedFrames>,
}

#[repr(C)]
struct PluginTable {
    size: usize,
    interface_version: u32,
    engines: *const &'static EngineTable,
    engine_count: usize,
    text_systems: *const c_void,
    text_system_count: usize,
}

/// Invariant: `node_counts` has the number of nodes that each slot holds now, which sizes the host's frame buffer.
/// In a replay it has the number of places for changed frames.
struct Context<'a, E> {
    engine: E,
    scene: &'a Scene,
    node_counts: Vec<u32>,
}

fn range(first: u32, count: u32) -> ops::Range<usize> {
    first as usize..first as usize + count as usize
}

impl<'a, E: Engine<'a>> Context<'a, E> {
    unsafe extern "C" fn create(
        _: *const c_void,
        scene: *const Scene,
        first: u32,
        count: u32,
        measurer: *const Measurer,
    ) -> *mut c_void {
        // Both structs start with their size.
        let is_current =
            *scene.cast::<usize>() >= size_of::<Scene>() && *measurer.cast::<usize>() >= size_of::<Measurer>();
        assert!(is_current, "this layoutbench is older than these bindings");
        let scene = &*scene;
        let node_counts = range(first, count).map(|cell| scene.cells[cell].node_count).collect();
        let engine = E::build(scene, range(first, count), &*measurer);
        Box::into_raw(Box::new(Context { engine, scene, node_counts })).cast()
    }

    unsafe extern "C" fn layout(context: *mut c_void, first: u32, count: u32, viewport: *const Viewport) {
        (*context.cast::<Self>()).engine.layout(range(first, count), *viewport);
    }

    unsafe extern "C" fn apply(context: *mut c_void, edit: *const Edit) {
        let (context, edit) = (&mut *context.cast::<Self>(), &*edit);
        context.node_counts[edit.slot as usize] = context.scene.cells[edit.cell as usize].node_count;
        context.engine.apply(edit);
    }

    unsafe extern "C" fn write_frames(context: *mut c_void, first: u32, count: u32, frames: *mut Frame) {
        let context = &mut *context.cast::<Self>();
        let length: usize = context.node_counts[range(first, count)].iter().map(|&nodes| nodes as usize).sum();
        if length > 0 {
            context.engine.write_frames(range(first, count), slice::from_raw_parts_mut(frames, length));
        }
    }

    unsafe extern "C" fn destroy(context: *mut c_void) {
        drop(Box::from_raw(context.cast::<Self>()));
    }
}
