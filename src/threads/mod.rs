//! Ways to overlap the stages of a stream. Each also works where no thread can start.

mod ordered;
mod pool;
mod read_ahead;
mod relay;

pub use ordered::{Flow, GO_ON, in_order};
pub use pool::{Pool, map_all};
pub use read_ahead::read_ahead;
pub use relay::relay;
