use std::process::Command;

use weighroom_tests::{Server, assert_has, binary};

/// Runs the binary, which must fail, and returns its complaint.
pub fn complaint(args: &[&str]) -> String {
    let output = Command::new(binary()).args(args).output().unwrap();
    assert!(!output.status.success());
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!complaint.contains("panicked"), "{complaint}");
    complaint
}

#[test]
fn help_and_version_answer() {
    let say = |flag| String::from_utf8(Command::new(binary()).arg(flag).output().unwrap().stdout);
    assert!(say("--version").unwrap().starts_with("weighroom 0."));
    assert!(say("--help").unwrap().contains("WEIGHROOM_PUBLIC_URL"));
}

#[test]
fn a_busy_port_gets_a_plain_message() {
    let server = Server::start();
    let said = complaint(&["--listen", &server.address]);
    assert!(said.contains("is in use") && said.contains("--listen"), "{said}");
}

#[test]
fn a_database_that_cannot_be_written_gets_a_plain_message() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let beneath_a_file = file.path().join("rooms.db").display().to_string();
    let said = complaint(&["--listen", "127.0.0.1:0", "--database", &beneath_a_file]);
    assert!(said.contains(&beneath_a_file) && said.contains("can't be written"), "{said}");
}

#[tokio::test]
async fn the_public_url_is_what_links_are_built_on() {
    let server = Server::with_flags(&["--public-url", "https://school.example/coins"]);
    assert_has!(server.get("/api/server").await.1, {"addresses": ["https://school.example/coins/"]});
    assert!(complaint(&["--public-url", "school.example"]).contains("https://example.org/coins/"));
}

#[test]
fn a_bad_database_url_is_refused_without_its_password() {
    for url in [
        "mysql://ada:hunter2@localhost/rooms",
        "postgres://ada:hunter2/x@localhost/rooms",
        "postgres://ada:1/hunter2@localhost/rooms",
        "postgres:ada:hunter2@localhost/rooms",
        "postgres://localhost/rooms&password=hunter2",
        "host=localhost password=hunter2",
    ] {
        let said = complaint(&["--database", url]);
        assert!(said.contains("PostgreSQL") && !said.contains("hunter2"), "{said}");
        assert!(!complaint(&[url]).contains("hunter2"));
    }
}
