use reqwest::Method;
use weighroom_tests::Server;

#[tokio::test]
async fn files_are_compressed_and_revalidated() {
    let server = Server::start();
    let get = || server.request(Method::GET, "/play");
    let first = get().header("accept-encoding", "br, gzip").send().await.unwrap();
    assert_eq!(first.headers()["content-encoding"], "gzip");
    assert_eq!(first.headers()["cache-control"], "no-cache");
    let again = get().header("if-none-match", &first.headers()["etag"]).send().await.unwrap();
    assert_eq!(again.status(), 304);
    let stale = get().header("if-none-match", "W/\"old\"").send().await.unwrap();
    assert!(stale.text().await.unwrap().contains("<html"));
}

#[tokio::test]
async fn a_code_is_a_short_link_and_other_paths_get_a_page() {
    let server = Server::start();
    let short = server.request(Method::GET, "/kq7-mxp").send().await.unwrap();
    assert_eq!(short.headers()["location"], "play?room=KQ7MXP");
    for path in ["/nothing", "/..%2FCargo.toml"] {
        let lost = server.request(Method::GET, path).send().await.unwrap();
        assert_eq!(lost.status(), 404);
        assert!(lost.text().await.unwrap().contains("<html"));
    }
}

#[tokio::test]
async fn a_links_preview_has_its_picture_at_the_public_address() {
    let server = Server::with_flags(&["--public-url", "https://example.org/coins"]);
    for path in ["/", "/play?room=KQ7MXP", "/watch"] {
        let page = server.request(Method::GET, path).send().await.unwrap().text().await.unwrap();
        assert!(page.contains(r#""og:image" content="https://example.org/coins/preview.png""#));
    }
}
