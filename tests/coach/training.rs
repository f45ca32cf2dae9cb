use motley2048::{
    coach::{Coach, Network, training::Training},
    rules::{Mode, Size, Start},
};

use super::quick_moves;

#[test]
fn a_resumed_run_learns_exactly_what_an_unbroken_one_does() {
    let mut unbroken = Training::new(5);
    for _ in 0..500 {
        unbroken.run_round();
    }
    let checkpoint = unbroken.checkpoint();
    let mut resumed = Training::resume(&checkpoint).unwrap();
    for _ in 0..50 {
        assert_eq!(resumed.run_round(), unbroken.run_round());
    }
    assert_eq!((resumed.seed(), resumed.moves_learned()), (5, unbroken.moves_learned()));
    assert!(Training::resume(&checkpoint[..checkpoint.len() - 1]).is_err());
    assert!(Training::resume(b"something else").is_err());
}

#[test]
fn a_little_training_makes_a_file_that_plays_well() {
    let mut training = Training::new(1);
    while training.moves_learned() < 100_000 {
        training.run_round();
    }
    let mut coach = Coach::default();
    coach.set_network(Network::from_bytes(&training.network_file()).unwrap());
    let length = |seed| {
        quick_moves(&coach, &Start::seeded(Mode::Classic.at(Size::CLASSIC), seed), 500).len()
    };
    // With all weights at 0, the three games last under 700 moves.
    assert!((1..=3).map(length).sum::<usize>() > 900);
}
