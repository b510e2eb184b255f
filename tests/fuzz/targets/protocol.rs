//! A message that either end accepts says the same when it is written again.
#![no_main]

use std::fmt::Debug;

use rookbook::online::protocol::{Event, Request};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn check<T: DeserializeOwned + Serialize + PartialEq + Debug>(text: &str) {
    if let Ok(message) = serde_json::from_str::<T>(text) {
        let again = serde_json::to_string(&message).unwrap();
        assert_eq!(serde_json::from_str::<T>(&again).unwrap(), message);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Request>(text);
    check::<Event>(text);
});
