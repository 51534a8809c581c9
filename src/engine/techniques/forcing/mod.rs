//! Forcing chains and nets, for when nothing else applies. Each search gives only its best step.

mod chain;
mod net;
mod trial;
mod trim;

pub use chain::chain;
pub use net::net;
