//! The engine `taffy`. build-peers.sh sets PEER_VERSION and PEER_ORIGIN.

#[macro_use]
#[path = "../../RustBindings/mod.rs"]
pub mod layoutbench;
mod engine;

use engine::Taffy;

export_engine!(Taffy);
