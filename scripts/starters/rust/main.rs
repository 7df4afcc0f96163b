// The task is in README.md.
// Print your answer with println!.
// Print notes with eprintln!: standard error is not checked.

use std::io;

// This returns the next line of input, or None at the end.
fn next_line() -> Option<String> {
    let line = io::stdin().lines().next()?;
    Some(line.expect("the input should be UTF-8 text"))
}

fn main() {
    // Replace this loop with your solution.
    while let Some(line) = next_line() {
        eprintln!("read: {line}");
    }
}
