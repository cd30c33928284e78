//! Whatever fails under load, a move that a player saw accepted is never lost or counted twice.

use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use weighroom_tests::{PATIENCE, Postgres, Server};

use crate::support::{Fault, Load, Proxy, cluster, serve};

#[tokio::test(flavor = "multi_thread")]
async fn a_server_is_killed_or_stopped_and_its_players_go_on_at_another() {
    let (postgres, mut old, steady) = cluster();
    let mut load = Load::start([&old, &steady]).await;
    for signal in [Signal::SIGKILL, Signal::SIGKILL, Signal::SIGTERM] {
        old.signal(signal);
        load.divert(usize::MAX, &old, &steady);
        println!("All were going {:?} after {signal}", load.going_on(&[&steady]).await);
        assert_eq!(old.wait().success(), signal == Signal::SIGTERM);

        old = serve(&postgres.url());
        load.divert(16, &steady, &old);
        load.going_on(&[&old, &steady]).await;
    }
    load.check(&postgres).await;
}

/// Stops and wakes a server until it is caught holding a lock, and says when it was stopped.
fn freeze_with_a_lock(server: &Server, postgres: &Postgres) -> Instant {
    let stuck = "SELECT pg_sleep(0.2); SELECT 'locked' FROM pg_stat_activity
                 WHERE state = 'idle in transaction' AND backend_xid IS NOT NULL
                 AND state_change < clock_timestamp() - interval '150 ms'";
    let deadline = Instant::now() + PATIENCE;
    loop {
        let frozen_at = Instant::now();
        server.signal(Signal::SIGSTOP);
        if postgres.sql(stuck).contains("locked") {
            return frozen_at;
        }
        server.signal(Signal::SIGCONT);
        assert!(frozen_at < deadline, "it never held a lock");
        // Long enough for it to reach some other point in its work.
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_is_frozen_with_a_room_locked_and_then_woken() {
    let postgres = Postgres::start();
    // The further server loses its races for the class's head, so it often holds the lock.
    let proxy = Proxy::to(&postgres);
    let (sleeper, steady) = (serve(proxy.url()), serve(&postgres.url()));
    proxy.set(Fault::Latency(Duration::from_millis(10)));
    let mut load = Load::start([&sleeper, &steady]).await;

    let frozen_at = freeze_with_a_lock(&sleeper, &postgres);
    load.divert(6, &sleeper, &steady);
    load.going_on(&[&steady]).await;
    println!("The other server's players were going {:?} after SIGSTOP", frozen_at.elapsed());

    sleeper.signal(Signal::SIGCONT);
    println!("All were going {:?} after SIGCONT", load.going_on(&[&sleeper, &steady]).await);
    load.check(&postgres).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn postgresql_restarts_and_then_crashes() {
    let (mut postgres, here, there) = cluster();
    let mut load = Load::start([&here, &there]).await;
    let stops = [Postgres::stop, Postgres::stop_immediately];
    for (stop, what) in stops.into_iter().zip(["a restart", "a crash"]) {
        stop(&mut postgres);
        for server in [&here, &there] {
            assert_eq!(server.get("/healthz").await.0, 503);
        }
        postgres.start_again();
        let wait = load.going_on(&[&here, &there]).await;
        println!("All were going {wait:?} after PostgreSQL was back from {what}");
    }
    load.check(&postgres).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn postgresql_fails_over_and_its_old_connections_never_answer() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    let (here, there) = (serve(proxy.url()), serve(proxy.url()));
    let mut load = Load::start([&here, &there]).await;
    proxy.strand_connections();
    println!("All were going {:?} after a failover", load.going_on(&[&here, &there]).await);
    load.check(&postgres).await;
}
