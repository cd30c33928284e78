//! What the edge lets in, and how fast.

use std::num::NonZeroU32;

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use ipnet::IpNet;
use url::Url;
use weighroom_protocol::{ErrorCode, Refusal};

/// Only our own files, nothing inline, and no framing.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// The operator's limits on connections.
#[derive(Clone, Debug, clap::Args)]
pub struct Guard {
    /// The most WebSockets in all
    #[arg(long, env = "WEIGHROOM_MAX_SOCKETS", value_name = "N", default_value = "50000")]
    pub max_sockets: u32,

    /// The most messages a second on a socket, after a burst of 100
    #[arg(long, env = "WEIGHROOM_MAX_MESSAGE_RATE", value_name = "N", default_value = "30")]
    pub max_message_rate: NonZeroU32,

    /// The most new rooms a day from one address, after a burst of five times as many
    #[arg(long, env = "WEIGHROOM_MAX_ROOM_RATE", value_name = "N", default_value = "6000")]
    pub max_room_rate: NonZeroU32,

    /// Ping a socket that has been silent this long, and close it after as long again
    #[arg(long, env = "WEIGHROOM_PING_SECONDS", value_name = "S", default_value = "20")]
    pub ping_seconds: NonZeroU32,

    /// A proxy whose X-Forwarded-For is believed: an address or a range, such as 10.0.0.0/8
    #[arg(long, env = "WEIGHROOM_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    #[arg(value_parser = range, help_heading = None)]
    pub trusted_proxy: Vec<IpNet>,
}

fn range(typed: &str) -> Result<IpNet, &'static str> {
    let one = || typed.trim().parse::<std::net::IpAddr>().ok().map(IpNet::from);
    typed.trim().parse().ok().or_else(one).ok_or("give an address such as 127.0.0.1, or a range")
}

/// Checks that a page at `origin` is one of ours: at the public URL, or at the host that it asks.
pub fn check_origin(
    origin: &str,
    headers: &HeaderMap,
    public: Option<&Url>,
) -> Result<(), Refusal> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let ours = Url::parse(origin).is_ok_and(|page| {
        let asked = Url::parse(&format!("{}://{host}", page.scheme())).ok();
        [asked.as_ref(), public].into_iter().flatten().any(|ours| ours.origin() == page.origin())
    });
    ours.then_some(()).ok_or(ErrorCode::BadOrigin.saying(
        "This page's address isn't one that the server knows. \
         Whoever runs the server should set --public-url to it.",
    ))
}

/// Adds the headers that keep a browser careful.
pub async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // Scripts and styles go by their page's policy. Repeated on each, it would be a tenth of a board's bytes.
    let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    if !kind.is_some_and(|kind| kind.starts_with("text/javascript") || kind.starts_with("text/css"))
    {
        headers.insert(
            header::CONTENT_SECURITY_POLICY,
            HeaderValue::from_static(CONTENT_SECURITY_POLICY),
        );
    }
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
