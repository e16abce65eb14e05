//! Draws pictures as SVG.
//!
//! | file | draws |
//! |---|---|
//! | `figures` | any number of figures, each as one of the `panels` over its `caption` |
//! | `stages` | the stages of a method, with the `path` of a walk over them |
//! | `layout` | larger drawings out of smaller ones |
//! | `drawing` | the elements: squares, discs, arrows and labels |

mod caption;
mod drawing;
mod figures;
mod layout;
mod panels;
mod path;
mod stages;

pub use figures::picture;
pub use stages::explanation;
