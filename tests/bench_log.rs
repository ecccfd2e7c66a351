//! The log of `tilemax bench`, where it is not a file.

#![cfg(unix)]

use std::process::Command;

#[test]
fn a_log_can_go_down_a_pipe() {
    let arguments = ["bench", "--player", "greedy", "--games", "3", "--log", "/dev/stdout"];
    let output = Command::new(env!("CARGO_BIN_EXE_tilemax")).args(arguments).output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches(r#"{"version":1,"settings""#).count(), 3);
}
