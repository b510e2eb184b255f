//! Putting a stage's checks beside an answer to its exercise.

/// Makes the module `$stage`, with `$answers/$file` as its `answer` and this folder's `$file` as
/// its `checks`.
///
/// A `#[path]` must be one literal, so the folder and the file each get a module to carry theirs.
macro_rules! pair {
    ($stage:ident, $answers:literal, $file:literal) => {
        #[path = "."]
        mod $stage {
            #[path = $answers]
            mod folder {
                #[path = $file]
                pub mod answer;
            }
            use folder::answer;

            #[path = $file]
            mod checks;
        }
    };
}
