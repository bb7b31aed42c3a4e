//! Overlaps a stage that hands items over with the one that takes them.

use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};

/// Runs `produce` on a second thread, at most `lead` items ahead of `consume`.
/// With a lead of 0, or where no thread can start, each item is consumed as it is handed over.
pub fn relay<T: Send, R: Send>(
    produce: impl FnMut(&mut dyn FnMut(T)) -> R + Send,
    lead: usize,
    mut consume: impl FnMut(T),
) -> R {
    // A thread that fails to start drops what it owns, so it only borrows the producer.
    let produce = Mutex::new(produce);
    let lock = || produce.lock().unwrap_or_else(PoisonError::into_inner);
    std::thread::scope(|scope| {
        let (sender, receiver) = sync_channel(lead);
        let send_all = move || lock()(&mut |item| _ = sender.send(item));
        match (lead > 0).then(|| std::thread::Builder::new().spawn_scoped(scope, send_all)) {
            Some(Ok(producer)) => {
                receiver.into_iter().for_each(consume);
                producer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
            _ => lock()(&mut consume),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_arrives_in_order_and_then_the_result() {
        for lead in [0, 1, 8] {
            let mut taken = Vec::new();
            let count = relay(|send| (0..20).map(send).count(), lead, |item| taken.push(item));
            assert_eq!((count, taken), (20, Vec::from_iter(0..20)));
        }
    }
}
