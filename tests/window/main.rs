//! Every stage in a real window. `scripts/test` runs these under Xvfb.

mod driver;
mod part_1;
mod part_2;
