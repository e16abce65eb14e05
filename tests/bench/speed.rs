//! `cargo bench [PART]`: the CPU time and memory of the real binaries, beside baselines in the
//! same run. It needs a Unix, `cc` and `c++`.

mod grids;
mod hard_latin;
mod local_judge;
mod puzzles;
#[path = "../suite/random.rs"]
mod random;
mod rig;
#[path = "../suite/solving/shuffled.rs"]
mod shuffled;
mod solutions;

use rig::Rig;

type Part = (&'static str, fn(&Rig));

const PARTS: [Part; 6] = [
    ("solutions", solutions::run),
    ("local_judge", local_judge::run),
    ("write", grids::write),
    ("check", grids::check),
    ("solve", puzzles::run),
    ("hard", hard_latin::run),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    // Only `cargo bench` passes this; `cargo test --all-targets` would time a debug build.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let wanted = args.iter().find(|arg| !arg.starts_with('-'));
    let rig = Rig::new();
    for (name, run) in PARTS {
        if wanted.is_none_or(|wanted| wanted == name) {
            run(&rig);
        }
    }
}
