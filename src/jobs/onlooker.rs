//! Whoever follows the progress of deep ratings and explanations.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::logic::DeepProgress;

/// By default there is no one.
#[derive(Clone, Default)]
pub struct Onlooker(Option<Arc<dyn Fn(DeepProgress) + Send + Sync + RefUnwindSafe>>);

impl Onlooker {
    /// `show` is called many times a second, from any thread.
    pub fn new(show: impl Fn(DeepProgress) + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Some(Arc::new(show)))
    }

    pub fn tell(&self, progress: DeepProgress) -> ControlFlow<()> {
        if let Some(show) = &self.0 {
            show(progress);
        }
        ControlFlow::Continue(())
    }
}

impl fmt::Debug for Onlooker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Onlooker").finish_non_exhaustive()
    }
}
