//! The threads that a run works on.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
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
        let (mut work, mut result) = (Some(work), None);
        self.run(&mut || result = work.take().map(|work| work()));
        result.expect("the work is run once")
    }

    fn run(&self, work: &mut (dyn FnMut() + Send)) {
        match &self.0 {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}

/// Does the work on each item with the current pool's threads, and keeps their order.
///
/// rayon is compiled only once behind it, where each `par_iter` would add to the build.
pub fn map_all<I: Send, R: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> R + Sync,
) -> Vec<R> {
    fn each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
        match count {
            0..=1 => (0..count).for_each(work),
            _ => (0..count).into_par_iter().for_each(work),
        }
    }
    let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
    each_index(slots.len(), &|index| {
        let mut slot = slots[index].lock().unwrap_or_else(PoisonError::into_inner);
        slot.1 = slot.0.take().map(&work);
    });
    slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect()
}
