//! The addresses by which people reach this server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use url::{Host, Url};

/// Interfaces whose names start so lead to containers, virtual machines or tunnels.
const VIRTUAL_INTERFACES: [&str; 8] =
    ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "wg"];

/// Where the server listens, and what the operator says its address is.
pub struct Addresses {
    pub listening: SocketAddr,
    pub public: Option<Url>,
}

impl Addresses {
    /// The home page, as reached from this machine.
    pub fn local(&self) -> String {
        self.home(match self.listening.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        })
    }

    /// The home page, as reached from other machines, best first.
    /// Interfaces are read each time, since a laptop changes network.
    pub fn shared(&self) -> Vec<String> {
        if let Some(public) = &self.public {
            return vec![public.to_string()];
        }
        let ips = if self.listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            reachable(interfaces.into_iter().map(|each| (each.name.clone(), each.ip())).collect())
        } else {
            reachable(vec![(String::new(), self.listening.ip())])
        };
        ips.into_iter().map(|ip| self.home(ip)).collect()
    }

    /// What a page that came from `host` should build its links on; none if `host` will do.
    pub(super) fn for_links(&self, host: &str) -> Vec<String> {
        if self.public.is_some() || is_this_machine(host) { self.shared() } else { Vec::new() }
    }

    fn home(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.listening.port()))
    }
}

/// The addresses that a classmate could use, the likeliest first.
fn reachable(mut interfaces: Vec<(String, IpAddr)>) -> Vec<IpAddr> {
    interfaces.retain(|(_, ip)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    if interfaces.iter().any(|(_, ip)| ip.is_ipv4()) {
        interfaces.retain(|(_, ip)| ip.is_ipv4());
    }
    interfaces
        .sort_by_key(|(name, _)| VIRTUAL_INTERFACES.iter().any(|kind| name.starts_with(kind)));
    interfaces.into_iter().map(|(_, ip)| ip).collect()
}

/// Whether a `Host` header names an address that works only on the machine itself.
fn is_this_machine(host: &str) -> bool {
    Url::parse(&format!("http://{host}")).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lan_comes_before_a_container_bridge_and_loopback_is_left_out() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fd00::7"),
            ("wlan0", "192.168.1.20"),
        ];
        let found =
            reachable(interfaces.map(|(name, ip)| (name.into(), ip.parse().unwrap())).into());
        assert_eq!(format!("{found:?}"), "[192.168.1.20, 172.17.0.1]");
    }

    #[test]
    fn only_a_page_on_this_machine_is_told_other_addresses() {
        let addresses = Addresses { listening: "192.168.1.20:8080".parse().unwrap(), public: None };
        for host in ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:8080"] {
            assert_eq!(addresses.for_links(host), ["http://192.168.1.20:8080/"], "{host}");
        }
        assert!(addresses.for_links("coins.school.example").is_empty());
    }
}
