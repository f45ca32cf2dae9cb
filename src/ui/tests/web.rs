//! What only the web does: starting without all the code, and spreading a frame over several.

use super::*;

fn without_all_code() -> Player {
    let device = Device { fetch: |_| None, ..Device::new() };
    device.start(LaunchOptions { lacks_code: true, ..on_board("4,4,8/64,32,16/128,256,512") })
}

fn answer(player: &mut Player, result: Result<Vec<u8>, String>) {
    assert!(player.effects.contains(&Effect::FetchAsset(REST_OF_CODE.into())));
    player.effects.clear();
    player.send(Event::AssetFetched { name: REST_OF_CODE.into(), result });
}

#[test]
fn a_page_opens_once_the_code_has_come_and_a_failure_can_be_retried() {
    let mut player = without_all_code();
    player.tap("Menu");
    player.play([Direction::Left]);
    assert!(player.status("moves") == 1 && !player.sees("Settings"));
    answer(&mut player, Err("offline".into()));
    assert!(player.sees("could not be downloaded") && !player.sees("Settings"));
    player.tap("Menu");
    answer(&mut player, Ok(Vec::new()));
    player.tap("Settings");
    assert!(player.effects.is_empty());
}

#[test]
fn a_hint_waits_for_the_code_and_asks_for_it_once() {
    let mut player = without_all_code();
    player.tap("Hint");
    player.tap("Use the coach");
    answer(&mut player, Err("offline".into()));
    assert!(player.effects.is_empty() && !player.sees("100%"));
    player.send(Event::AssetFetched { name: REST_OF_CODE.into(), result: Ok(Vec::new()) });
    assert!(player.sees("100%"));
}

#[test]
fn a_late_frame_is_given_up_only_if_it_has_new_things_to_paint() {
    let mut player = Player::new(seeded(1));
    assert!(player.app.frame_unless(player.now, &|| true).is_some());
    let menu = player.node("Menu").id;
    player.app.handle(Event::Activate(menu), player.now);
    assert!(player.app.frame_unless(player.now, &|| true).is_none());
    player.settle();
    assert!(player.sees("Settings"));
}
