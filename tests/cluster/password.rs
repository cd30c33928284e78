//! The database's password is in nothing that the program prints.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};
use weighroom_tests::{Postgres, Room, eventually, next_move};

use crate::support::Process;

const TRACE: (&str, &str) = ("WEIGHROOM_LOG", "trace");

/// Looks for each word of it, lest it be printed in part or escaped.
fn assert_discreet(output: &str) {
    assert!(!output.is_empty());
    for word in Postgres::PASSWORD.split("-and-") {
        let leak = output.lines().find(|line| line.contains(word));
        assert_eq!(leak, None);
    }
}

#[tokio::test]
async fn not_from_start_to_stop_with_an_outage_between() {
    let mut postgres = Postgres::start();
    let server = Process::start(&[], &[("WEIGHROOM_DATABASE", &postgres.url()), TRACE]);
    eventually(async || server.output().contains("Rooms are kept in postgres")).await;
    let output = server.output();
    let (_, address) = output.split_once("is ready at http://").unwrap();
    let address = address.split('/').next().unwrap().to_owned();
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let create = || http.post(format!("http://{address}/api/rooms")).json(&json!({"mode": "solo"}));
    let created: Value = create().send().await.unwrap().json().await.unwrap();
    let code = created["code"].as_str().unwrap().to_owned();
    let mut player =
        Room { address: address.clone(), code, host_key: String::new() }.player(1).await;
    let run = player.advance(1).await;

    postgres.stop();
    assert_discreet(&create().send().await.unwrap().text().await.unwrap());
    assert_discreet(&player.play(next_move(&run)).await.to_string());
    postgres.start_again();
    eventually(async || create().send().await.unwrap().status() == 201).await;
    kill(Pid::from_raw(server.child.id() as i32), Signal::SIGTERM).unwrap();
    let (succeeded, output) = server.finish();
    assert!(succeeded);
    assert_discreet(&output);
}

#[test]
fn not_in_the_help() {
    let url = format!("postgres://weighroom:{}@127.0.0.1/rooms", Postgres::PASSWORD);
    for args in [&["--help"][..], &["backup", "--help"], &["copy", "--help"]] {
        let (succeeded, output) = Process::start(args, &[("WEIGHROOM_DATABASE", &url)]).finish();
        assert!(succeeded, "{output}");
        assert_discreet(&output);
    }
}

fn assert_fails_discreetly(args: &[&str]) {
    let (succeeded, output) = Process::start(args, &[TRACE]).finish();
    assert!(!succeeded, "{args:?}: {output}");
    assert_discreet(&output);
}

#[test]
fn not_in_a_complaint_about_the_database() {
    let mut postgres = Postgres::start();
    let (url, password, port) = (postgres.url(), Postgres::PASSWORD, postgres.port());
    let without_password = url.replace(&format!(":{password}"), "");
    for mistake in [
        url.replace(password, &format!("{password}2")),
        url.replace(password, &password.replace("-and-", "/")),
        url.replace(password, &password.replace("-and-", "#")),
        url.replace(password, &password.replace("-and-", "?")),
        url.replace("/rooms", "/halls"),
        url.replace(&format!(":{port}"), ":port"),
        url.replace("postgres://", "mysql://"),
        url.replace("postgres://", "postgres:/"),
        url.replace("postgres://", ""),
        format!("{url}?sslmode=sometimes"),
        format!("{without_password}?password={password}2"),
        format!("host=127.0.0.1 port={port} user=weighroom password={password}2"),
    ] {
        assert_fails_discreetly(&["--database", &mistake]);
        assert_fails_discreetly(&["copy", &mistake, "rooms.db"]);
    }
    postgres.stop();
    assert_fails_discreetly(&["--database", &url]);
}

#[test]
fn not_in_a_complaint_about_the_command_line() {
    let postgres = Postgres::start();
    let url = &postgres.url();
    for mistake in [
        &[url.as_str()][..],
        &["--listen", url],
        &["copy", "one.db", "other.db", url],
        &["backup", "rooms.db", "--database", url],
    ] {
        assert_fails_discreetly(mistake);
    }
}
