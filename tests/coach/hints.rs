use motley2048::{
    coach::{Advice, Coach, Level, LoadProgress, Network, NetworkError, NetworkLoader, WorkBudget},
    rules::{Board, Direction, Mode, Position, Size, Start, slide},
};

use super::{COACH, quick_moves};

fn board(text: &str) -> Board {
    Board::parse(text, Mode::Classic).unwrap()
}

fn hint(coach: &Coach, text: &str) -> Advice {
    coach
        .search(&Position::of(board(text)), &Mode::Classic.at(board(text).size()), Level::Strong)
        .finish()
}

#[test]
fn advice_covers_the_legal_moves_in_every_size_and_mode() {
    for (mode, size) in
        Mode::ALL.into_iter().flat_map(|it| Size::squares().map(move |size| (it, size)))
    {
        let start = Start::seeded(mode.at(size), 7);
        let board = start.replay(quick_moves(&COACH, &start, 12)).board;
        let advice = COACH.search(&Position::of(board), &start.variant, Level::Quick).finish();
        let best = advice.rating(advice.best_direction().unwrap()).unwrap();
        assert_eq!(best.bar, 1.0);
        assert!((0.3..=1.0).contains(&advice.evaluation()), "{mode} {size}: {advice:?}");
        for direction in Direction::ARROWS {
            let rating = advice.rating(direction);
            assert_eq!(rating.is_some(), slide(&board, mode, direction).is_some());
            assert!(
                rating.is_none_or(|it| it.value <= best.value && (0.0..=1.0).contains(&it.bar))
            );
        }
    }
}

#[test]
fn a_finished_game_has_no_advice() {
    let advice = hint(&COACH, "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2");
    assert_eq!((advice.best, advice.evaluation()), (None, 0.0));
    assert_eq!(Direction::ARROWS.map(|direction| advice.rating(direction)), [None; 4]);
}

#[test]
fn a_move_that_must_lose_has_no_bar_however_large_the_tiles() {
    // After left, the new tile lands between tiles that it cannot merge with.
    for top in [1024_u128, 32768, 1 << 17, 1 << 62, 1 << 100] {
        let text = format!("{top},512,256,128/8,16,32,64/4,8,128,256/0,32,64,16");
        for coach in [&*COACH, &Coach::default()] {
            let advice = hint(coach, &text);
            assert_eq!(advice.best_direction(), Some(Direction::Down), "{text}");
            assert_eq!(advice.rating(Direction::Left).unwrap().bar, 0.0);
        }
    }
}

#[test]
fn a_winning_merge_is_not_put_off() {
    for text in ["1024,1024,0,0/0,0,0,0/0,2,0,0/0,0,0,0", "4,8,1024,1024/2,4,16,32/0,0,2,4/0,0,0,2"]
    {
        assert!(matches!(
            hint(&COACH, text).best_direction(),
            Some(Direction::Left | Direction::Right)
        ));
    }
}

#[test]
fn huge_tiles_merge_unless_they_are_the_highest_there_is() {
    let pair = |tile: u128| format!("{tile},{tile},8,16/2,4,2,4/4,2,4,2/2,4,2,4");
    for tile in [32768, 65536, 1 << 99] {
        assert!(hint(&COACH, &pair(tile)).best.is_some());
    }
    assert_eq!(hint(&COACH, &pair(1 << 100)).best, None);
}

#[test]
fn slicing_changes_nothing_and_keeps_to_the_budget() {
    for text in ["512,256,64,32/2,8,16,16/4,2,0,4/0,2,0,0", "64,32,8/2,4,4/0,2,0"] {
        let whole = hint(&COACH, text);
        for budget in [0, 97, 1000] {
            let mut search = COACH.search(
                &Position::of(board(text)),
                &Mode::Classic.at(board(text).size()),
                Level::Strong,
            );
            let mut steps = 0;
            let sliced = loop {
                let before = search.work();
                let advice = search.step(WorkBudget(budget));
                assert!(search.work() - before <= budget + 20);
                steps += 1;
                if let Some(advice) = advice {
                    break advice;
                }
            };
            assert!(steps > 1);
            assert_eq!(sliced, whole);
            assert_eq!(search.step(WorkBudget(1)), Some(whole));
        }
    }
}

#[test]
fn quick_reaches_2048_with_the_network() {
    let start = Start::seeded(Mode::Classic.at(Size::CLASSIC), 1);
    assert!(start.is_won(&start.replay(quick_moves(&COACH, &start, 1500))));
}

#[test]
fn the_heuristic_outlasts_random_play() {
    // Random moves last about 120 on this board.
    let start = Start::seeded(Mode::Classic.at(Size::CLASSIC), 1);
    assert_eq!(quick_moves(&Coach::default(), &start, 400).len(), 400);
}

#[test]
fn only_the_classic_board_wants_the_network() {
    let wants = |coach: &Coach, mode: Mode, size| {
        coach.wants_network(&Start::seeded(mode.at(size), 1).position().board, &mode.at(size))
    };
    let bare = Coach::default();
    assert_eq!(Mode::ALL.map(|mode| wants(&bare, mode, Size::CLASSIC)), [true, false, false, true]);
    assert!(!wants(&bare, Mode::Classic, Size::new(3).unwrap()));
    assert!(!bare.wants_network(
        &board("x,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"),
        &Mode::Classic.at(Size::CLASSIC)
    ));
    assert!(!wants(&COACH, Mode::Classic, Size::CLASSIC));
}

#[test]
fn the_weights_are_small_and_damage_to_them_is_an_error() {
    let file = Network::built_in().unwrap();
    assert!(file.len() <= 2_500_000);
    let error = |bytes: &[u8]| Network::from_bytes(bytes).err();
    assert_eq!(error(b""), Some(NetworkError::Unknown));
    assert_eq!(error(b"<!doctype html><title>Not found</title>"), Some(NetworkError::Unknown));
    let mut flipped = file.to_vec();
    *flipped.last_mut().unwrap() ^= 1;
    for damaged in [&file[..100], &file[..file.len() - 1], &flipped, &[file, b"!"].concat()] {
        assert_eq!(error(damaged), Some(NetworkError::Damaged));
    }
}

#[test]
fn weights_loaded_in_steps_give_the_same_advice() {
    let mut loader = NetworkLoader::new(Network::built_in().unwrap().to_vec()).unwrap();
    let (mut coach, mut steps) = (Coach::default(), 1);
    coach.set_network(loop {
        match loader.step().unwrap() {
            LoadProgress::Unfinished(rest) => (loader, steps) = (rest, steps + 1),
            LoadProgress::Finished(network) => break network,
        }
    });
    let text = "512,256,64,32/2,8,16,16/4,2,0,4/0,2,0,0";
    assert!(steps > 10);
    assert_eq!(hint(&coach, text), hint(&COACH, text));
}
