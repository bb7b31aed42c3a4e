//! The files that answers are marked against.

use super::Input;
use crate::jobs::marking::AnswerKey;
use crate::ops::class::KeyReader;
use crate::ops::{Error, Request, shielded};

/// The key that these inputs make. Those met in a folder may hold other things.
pub(super) fn read_key(inputs: &[Input], request: &Request) -> Result<AnswerKey, Error> {
    let (mut reader, mut bystander) = (KeyReader::default(), None);
    for input in inputs {
        let name = input.name().unwrap_or_default();
        match shielded(|| reader.add(&name, input.open(request)?, request)) {
            Err(failure) if input.is_bystander(&failure) => {
                bystander = Some(input.error(failure, request));
            }
            read => read.map_err(|failure| input.error(failure, request))?,
        }
    }
    let key = reader.finish();
    bystander.filter(|_| key.is_empty()).map_or(Ok(key), Err)
}
