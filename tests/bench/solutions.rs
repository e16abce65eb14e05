//! The HDU binaries beside `cat`, which does nothing but copy their output.

use crate::random::Random;
use crate::rig::{NO_INPUT, Rig, at_most};

const CASES: usize = 200_000;

pub fn run(rig: &Rig) {
    let problems = [
        ("hdu1998", env!("CARGO_BIN_EXE_hdu1998"), 19),
        ("hdu2183", env!("CARGO_BIN_EXE_hdu2183"), 21),
    ];
    for (name, binary, largest) in problems {
        let [input, tenfold] = [CASES, 10 * CASES].map(|cases| {
            let mut random = Random(1);
            let orders: String =
                (0..cases).map(|_| format!("{}\n", 3 + 2 * random.below(largest / 2))).collect();
            let input =
                if name == "hdu1998" { format!("{cases}\n{orders}") } else { orders + "0\n" };
            rig.write(&format!("{cases}.in"), &input)
        });
        let output = rig.save("squares", &[&input, binary]);
        let [ours, cat] = rig.race(21, [&[&input, binary], &[NO_INPUT, "cat", &output]]);
        let [longer] = rig.race(3, [&[&tenfold, binary]]);

        println!("{name}, {CASES} cases: {:.1} ms", ours.seconds * 1e3);
        at_most("CPU time over cat's", ours.seconds / cat.seconds, 1.25);
        at_most("peak MiB", ours.peak_mib, 4.0);
        at_most("peak MiB at ten times the cases", longer.peak_mib, 4.0);
    }
}
