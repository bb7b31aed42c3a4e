//! Hands what is written to another thread, so that compressing overlaps with patching.

use std::io::{self, Write};
use std::sync::mpsc::{SyncSender, sync_channel};

use crate::formats::Fault;

struct Relay(SyncSender<Vec<u8>>);

impl Write for Relay {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .send(bytes.to_vec())
            .map(|()| bytes.len())
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `work`, whose output a second thread writes to `out`.
pub fn relayed(
    out: &mut (impl Write + Send),
    work: impl FnOnce(&mut dyn Write) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let (sender, receiver) = sync_channel::<Vec<u8>>(8);
    std::thread::scope(|scope| {
        let writer = std::thread::Builder::new().spawn_scoped(scope, || {
            receiver.into_iter().try_for_each(|bytes| out.write_all(&bytes))
        })?;
        let worked = work(&mut Relay(sender));
        // The writer's failure is the cause of any that `work` then met.
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        worked
    })
}
