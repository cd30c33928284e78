//! The way to the database can be encrypted, and its certificate checked.

use serde_json::json;
use weighroom_tests::{Postgres, assert_has};

use crate::support::{serve, start_up_complaint};

fn verified(postgres: &Postgres, trusting: &Postgres) -> String {
    let authority = trusting.authority();
    format!("{}?sslmode=verify-full&sslrootcert={}", postgres.url(), authority.display())
}

#[tokio::test]
async fn moves_and_notices_pass_through_a_database_that_takes_only_tls() {
    let postgres = Postgres::with_tls();
    let url = verified(&postgres, &postgres);
    let (here, there) = (serve(&url), serve(&url));
    let (room, mut player) = here.solo().await;
    let mut spectator = room.on(&there).spectator().await;
    let run = player.advance(1).await;
    spectator.until("run", |seen| *seen == run).await;
    player.send(json!({"type": "pans", "left": [1], "right": []})).await;
    assert_has!(spectator.next("pans").await, {"left": [1]});
}

#[test]
fn a_certificate_from_another_authority_or_for_another_name_is_refused() {
    let (ours, misnamed) = (Postgres::with_tls(), Postgres::with_tls_as("DNS:elsewhere.test"));
    let untrusted = format!("{}?sslmode=verify-full", ours.url());
    for url in [verified(&ours, &misnamed), verified(&misnamed, &misnamed), untrusted] {
        let said = start_up_complaint(&url);
        assert!(said.contains("certificate"), "{said}");
    }
}

#[test]
fn a_database_without_tls_is_refused_when_tls_is_asked_for() {
    let postgres = Postgres::start();
    for mode in ["require", "verify-full"] {
        let said = start_up_complaint(&format!("{}?sslmode={mode}", postgres.url()));
        assert!(said.contains("TLS"), "{said}");
    }
}
