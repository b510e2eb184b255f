//! Putting each function after those that it is most like.
//!
//! gzip shortens what repeats something in the last 32 kB, and knows of nothing before that.
//! The copies of a generic function are nearly the same, but a linker leaves them far apart.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Two functions are alike for each run of this many bytes that both have.
const RUN: usize = 6;

/// How far back a likeness counts, in bytes.
const REACH: usize = 28_000;

/// A run that more functions than this have is always within reach, and decides nothing.
const COMMON: usize = 60;

/// A function, by its place among those that were given.
type Function = usize;

/// For each run of bytes that a few functions share, those functions.
fn shared_runs(bodies: &[&[u8]]) -> Vec<Vec<Function>> {
    let mut owners: BTreeMap<&[u8], Vec<Function>> = BTreeMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in BTreeSet::from_iter(body.windows(RUN)) {
            owners.entry(run).or_default().push(function);
        }
    }
    let is_telling = |owners: &Vec<Function>| (2..=COMMON).contains(&owners.len());
    owners.into_values().filter(is_telling).collect()
}

/// An order for these functions: next is always the one that has most in common with the latest.
pub fn like_beside_like(bodies: &[&[u8]]) -> Vec<Function> {
    let owners = shared_runs(bodies);
    let mut runs = vec![Vec::new(); bodies.len()];
    for (run, functions) in owners.iter().enumerate() {
        functions.iter().for_each(|&it| runs[it].push(run));
    }
    // How many functions within reach have each run, and how many such runs each function has.
    let (mut copies, mut known) = (vec![0; owners.len()], vec![0; bodies.len()]);
    let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let (mut within_reach, mut length) = (VecDeque::new(), 0);
    // The 8 keeps a tiny function from jumping the queue on the strength of one run.
    let likeness = |it: Function, known: &[usize]| 1000 * known[it] / (runs[it].len() + 8);
    while let Some(at) = (0..waiting.len()).max_by_key(|&at| likeness(waiting[at], &known)) {
        let next = waiting.remove(at);
        order.push(next);
        within_reach.push_back(next);
        length += bodies[next].len();
        for &run in &runs[next] {
            copies[run] += 1;
            if copies[run] == 1 {
                owners[run].iter().for_each(|&it| known[it] += 1);
            }
        }
        while length > REACH
            && let Some(old) = within_reach.pop_front()
        {
            length -= bodies[old].len();
            for &run in &runs[old] {
                copies[run] -= 1;
                if copies[run] == 0 {
                    owners[run].iter().for_each(|&it| known[it] -= 1);
                }
            }
        }
    }
    order
}
