//! The threads that a run works on.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// By default, the current `rayon` pool.
#[derive(Default)]
pub struct Pool(Option<ThreadPool>);

impl Pool {
    /// So many threads of its own. For 0, and in a browser, it is the current pool.
    pub fn new(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        let is_own = threads > 0 && !cfg!(target_family = "wasm");
        is_own.then(|| ThreadPoolBuilder::new().num_threads(threads).build()).transpose().map(Self)
    }

    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or_else(rayon::current_num_threads, ThreadPool::current_num_threads)
    }

    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.0 {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}
