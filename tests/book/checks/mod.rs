//! What must hold of the book, beyond its blocks being fresh. Each check lists its complaints.

pub mod imports;
pub mod links;
pub mod stages;
