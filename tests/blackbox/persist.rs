use weighroom_tests::{Server, assert_has};

#[tokio::test]
async fn play_goes_on_mid_round_after_a_crash() {
    let mut server = Server::start();
    let (room, mut player) = server.solo().await;
    let before = player.advance(6).await;
    server.restart();
    let mut player = room.player(1).await;
    assert_eq!(player.next("run").await, before);
    assert_has!(player.advance(14).await, {"score": 1000});
}
