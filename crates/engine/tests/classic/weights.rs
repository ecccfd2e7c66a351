use tilemax_engine::classic::{Feature, Weights};

use crate::board;

const VERSION_1: &str = include_str!("weights-v1.toml");

fn features(text: &str) -> Vec<i32> {
    Weights::untuned().terms(&board(text)).iter().map(|term| term.value).collect()
}

#[test]
fn the_worked_board_of_the_docs() {
    let worked = "64 16 32 2/8 8 0 2/4 0 0 0/0 2 0 0";
    assert_eq!(features(worked), [7, -4, 12, 1, 2, 0]);
    assert_eq!(Weights::untuned().evaluate(&board(worked)), 680.0);
}

#[test]
fn the_largest_tile_counts_in_any_corner() {
    for cell in 0..16 {
        let code: String = (0..16).map(|at| if at == cell { '9' } else { '1' }).collect();
        assert_eq!(features(&code)[Feature::Corner as usize], i32::from([0, 3, 12, 15].contains(&cell)));
    }
}

#[test]
fn both_built_in_weights_punish_a_rough_board() {
    for weights in [Weights::tuned(), Weights::untuned()] {
        assert!(weights.terms(&board("9100000000000000"))[Feature::Smoothness as usize].contribution < 0.0);
    }
}

#[test]
fn version_1_is_read_and_written_back() {
    let weights: Weights = VERSION_1.parse().unwrap();
    let numbers: Vec<f64> = Feature::ALL.iter().map(|&feature| weights.get(feature)).collect();
    assert_eq!(numbers, [2.5, 1.0, -0.125, 10.0, 0.5, 10_000.0]);
    assert_eq!(weights.to_string().parse(), Ok(weights));
    let retyped =
        format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n").replace("-0", "−0").replace("emp", "Emp"));
    assert_eq!(retyped.parse(), Ok(weights));
    assert_eq!(VERSION_1.replace('\n', "\r").parse(), Ok(weights));
    assert_eq!(format!("```toml\n{VERSION_1}```\n").parse(), Ok(weights));
}

#[test]
fn what_version_1_allows_and_what_toml_allows_are_both_read() {
    let weights: Weights = VERSION_1.parse().unwrap();
    for (from, to) in [
        ("= 0.5", "= .5"),
        ("corner = 10", "corner = 10."),
        ("corner = 10", "corner\u{a0}= 010 # ten"),
        ("corner = 10", "\"corner\" = '1E1'"),
        ("corner = 10", "corner = +1_0"),
        ("\"tilemax-weights\"", "tilemax-weights"),
        ("\"tilemax-weights\"", "“tilemax-weights”"),
    ] {
        assert!(VERSION_1.contains(from));
        assert_eq!(VERSION_1.replace(from, to).parse(), Ok(weights), "{to}");
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_text_makes_the_reader_panic(junk in r#"[a-c0-9 =.,#"'\[\]{}\\\né𝟚]{0,12}"#, at in 0..VERSION_1.len()) {
        _ = format!("{}{junk}{}", &VERSION_1[..at], &VERSION_1[at..]).parse::<Weights>();
    }
}

#[test]
fn a_mistake_is_named() {
    for (from, to, message) in [
        ("corner", "conrer", "line 8: \"conrer\" is not a weight; choose from empty, monotonicity"),
        ("corner = 10", "corner = NaN", "line 8: corner is \"nan\""),
        ("corner = 10", "corner = -inf", "line 8: corner is \"-inf\""),
        ("corner = 10", "corner = 1e13", "line 8: corner is \"1e13\""),
        ("2.5", "2,5", "line 5: \"empty = 2,5\" is not of the form"),
        ("corner = 10", "", "corner is missing"),
        ("corner = 10", "corner: 10", "line 8: \"corner: 10\" is not of the form"),
        ("corner = 10", "corner = 10 000", "line 8: corner is \"10 000\""),
        ("corner = 10", "corner =", "line 8: corner is \"\""),
        ("corner = 10", "corner = [10]", "line 8: corner is \"[10]\""),
        ("empty =", "[mine]\nempty =", "line 5: \"mine\" is not a weight"),
        ("corner", "empty", "line 8: empty is given twice"),
        ("version = 1", "version = 2", "it is of version 2"),
        ("version = 1", "", "version is missing"),
        ("tilemax-weights", "other", "it is not a weights file"),
    ] {
        let error = VERSION_1.replace(from, to).parse::<Weights>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
