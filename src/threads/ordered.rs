//! A parallel map over a stream that keeps its order and holds only a few items at a time.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

/// The results that wait for an earlier one.
struct Queue<R, F> {
    next: usize,
    waiting: Vec<(usize, R)>,
    accept: F,
    stopped: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on up to `lanes` items at once, and gives each result to `accept` as soon as all before it have gone.
///
/// The lanes are plain threads and not rayon's, because taking an item may block on a silent pipe.
pub fn in_order<I: Send, R: Send>(
    items: impl Iterator<Item = I> + Send,
    lanes: usize,
    work: impl Fn(I) -> R + Sync,
    accept: impl FnMut(R) -> Flow + Send,
) -> Flow {
    let lanes = lanes.min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue { next: 0, waiting: Vec::new(), accept, stopped: false });
    let turn = Condvar::new();
    let lane = || {
        // A lane that panics never delivers, so the others must not wait for it.
        let _guard = OnPanic(|| {
            lock(&queue).stopped = true;
            turn.notify_all();
        });
        loop {
            let Some((number, item)) = lock(&items).next() else { return };
            let result = work(item);
            let mut queue = lock(&queue);
            queue.waiting.push((number, result));
            while !queue.stopped
                && let Some(index) = queue.waiting.iter().position(|it| it.0 == queue.next)
            {
                let (_, result) = queue.waiting.swap_remove(index);
                queue.next += 1;
                queue.stopped = (queue.accept)(result).is_break();
            }
            turn.notify_all();
            let queue =
                turn.wait_while(queue, |queue| !queue.stopped && queue.waiting.len() > 2 * lanes);
            if queue.unwrap_or_else(PoisonError::into_inner).stopped {
                return;
            }
        }
    };
    on_lanes(lanes, &lane);
    if lock(&queue).stopped { ControlFlow::Break(()) } else { GO_ON }
}

fn on_lanes(lanes: usize, lane: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        for _ in 1..lanes {
            // Without a further thread the work is merely slower.
            let _ = std::thread::Builder::new().spawn_scoped(scope, lane);
        }
        lane();
    });
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0();
        }
    }
}
