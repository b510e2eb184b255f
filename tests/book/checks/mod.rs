//! What must hold of the book, beyond its blocks being fresh. Each check lists its complaints.

pub mod links;
pub mod stages;
