//! The judge binaries beside `cat` and beside their own C submissions, which use `printf("%4d")`.

use crate::random::Random;
use crate::rig::{NO_INPUT, Rig, at_least, at_most};

const CASES: usize = 200_000;

pub fn run(rig: &Rig) {
    let problems = [
        ("hdu1998", env!("CARGO_BIN_EXE_hdu1998"), include_str!("../../src/judge/hdu1998.c"), 19),
        ("hdu2183", env!("CARGO_BIN_EXE_hdu2183"), include_str!("../../src/judge/hdu2183.c"), 21),
    ];
    for (name, binary, c_source, largest) in problems {
        let [input, tenfold] = [CASES, 10 * CASES].map(|cases| {
            let mut random = Random(1);
            let orders: String =
                (0..cases).map(|_| format!("{}\n", 3 + 2 * random.below(largest / 2))).collect();
            let input =
                if name == "hdu1998" { format!("{cases}\n{orders}") } else { orders + "0\n" };
            rig.write(&format!("{cases}.in"), &input)
        });
        let output = rig.save("squares", &[&input, binary]);
        let c_binary = rig.compile(name, c_source);
        let [ours, cat, printf] =
            rig.race(11, [&[&input, binary], &[NO_INPUT, "cat", &output], &[&input, &c_binary]]);
        let [longer] = rig.race(3, [&[&tenfold, binary]]);
        assert_eq!(ours.bytes, printf.bytes);

        println!("{name}, {CASES} cases: {:.1} ms", ours.seconds * 1e3);
        at_most("CPU time over cat's", ours.seconds / cat.seconds, 1.25);
        at_least("times as fast as printf", printf.seconds / ours.seconds, 40.0);
        at_most("peak MiB", ours.peak_mib, 4.0);
        at_most("peak MiB at ten times the cases", longer.peak_mib, 4.0);
    }
}
