//! Overlaps two stages of work: one that makes items, and one that uses them.

use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};

/// Gives `items` to `consume`, while a second thread keeps up to `lead` batches of them ready.
/// With a lead of 0, or where no thread can start, each is made when it is asked for.
pub fn read_ahead<T: Send, R>(
    items: impl Iterator<Item = T> + Send,
    batch_size: usize,
    lead: usize,
    consume: impl FnOnce(&mut (dyn Iterator<Item = T> + Send)) -> R,
) -> R {
    // A thread that fails to start drops what it owns, so it only borrows the items.
    let items = Mutex::new(items.fuse());
    let lock = || items.lock().unwrap_or_else(PoisonError::into_inner);
    let (sender, receiver) = sync_channel(lead);
    std::thread::scope(|scope| {
        let produce = move || {
            let mut items = lock();
            std::iter::repeat_with(|| Vec::from_iter(items.by_ref().take(batch_size)))
                .take_while(|batch| !batch.is_empty())
                .try_for_each(|batch| sender.send(batch))
                .is_ok()
        };
        if lead > 0 && std::thread::Builder::new().spawn_scoped(scope, produce).is_ok() {
            consume(&mut receiver.into_iter().flatten())
        } else {
            consume(&mut *lock())
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_kept_and_the_consumer_may_stop_early() {
        for lead in [0, 1, 8] {
            assert_eq!(
                read_ahead(0.., 3, lead, |items| items.take(4).collect::<Vec<_>>()),
                [0, 1, 2, 3]
            );
            assert!(read_ahead(0..20, 3, lead, |items| items.eq(0..20)));
        }
    }
}
