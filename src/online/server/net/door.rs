//! Counting connections.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::online::protocol::{Reason, Refusal};
use crate::online::server::allowance::Source;
use crate::online::server::error::refusal;

/// Lets so many in, and so many from one source.
pub struct Door {
    most: u32,
    most_per_source: u32,
    inside: Arc<Mutex<Count>>,
}

#[derive(Default)]
struct Count {
    all: u32,
    by_source: HashMap<Source, u32>,
}

/// One place inside. Dropping it frees the place, so no way of ending can forget to.
pub struct Pass {
    source: Source,
    inside: Arc<Mutex<Count>>,
}

impl Door {
    pub fn new(most: u32, most_per_source: u32) -> Door {
        Door {
            most,
            most_per_source,
            inside: Arc::default(),
        }
    }

    pub fn admit(&self, source: Source) -> Result<Pass, Refusal> {
        let mut count = lock(&self.inside);
        if count.all >= self.most {
            let message = format!("The server is full: it takes {} connections.", self.most);
            return Err(refusal(Reason::Limit, message));
        }
        if *count.by_source.get(&source).unwrap_or(&0) >= self.most_per_source {
            let message = format!("One address may have {} connections.", self.most_per_source);
            return Err(refusal(Reason::Limit, message));
        }
        count.all += 1;
        *count.by_source.entry(source).or_default() += 1;
        Ok(Pass {
            source,
            inside: Arc::clone(&self.inside),
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut count = lock(&self.inside);
        count.all -= 1;
        match count.by_source.get_mut(&self.source) {
            Some(several @ 2..) => *several -= 1,
            _ => drop(count.by_source.remove(&self.source)),
        }
    }
}

fn lock(count: &Mutex<Count>) -> MutexGuard<'_, Count> {
    count.lock().unwrap_or_else(PoisonError::into_inner)
}
