//! The addresses at which the server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of interfaces for VPNs, containers and virtual machines begin, in lower case.
const VIRTUAL: [&str; 20] = [
    "br-",
    "cni",
    "docker",
    "flannel",
    "ham",
    "ipsec",
    "lxc",
    "lxd",
    "nordlynx",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
    "zt",
];

struct Interface {
    name: String,
    ip: IpAddr,
    is_up: bool,
    is_point_to_point: bool,
}

/// Where a browser on this machine finds a server that listens on `address`.
pub(crate) fn local_url(address: SocketAddr) -> String {
    let ip = Some(address.ip()).filter(|ip| !ip.is_unspecified());
    url(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), address.port())
}

/// Where other machines find it now, the likeliest first.
pub(crate) fn network_urls(address: SocketAddr) -> Vec<String> {
    let addresses = if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        ranked(interfaces.map(|interface| Interface {
            ip: interface.ip(),
            is_up: interface.is_oper_up(),
            is_point_to_point: interface.is_p2p(),
            name: interface.name,
        }))
    } else {
        vec![address.ip()]
    };
    addresses.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| url(ip, address.port())).collect()
}

fn ranked(interfaces: impl Iterator<Item = Interface>) -> Vec<IpAddr> {
    let is_usable = |interface: &Interface| {
        interface.is_up && matches!(interface.ip, IpAddr::V4(ip) if !ip.is_link_local())
    };
    let mut usable: Vec<_> = interfaces.filter(is_usable).collect();
    usable.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        interface.is_point_to_point
            || name.contains("vpn")
            || VIRTUAL.iter().any(|start| name.starts_with(start))
    });
    usable.iter().map(|interface| interface.ip).collect()
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}", SocketAddr::new(ip, port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_network_comes_first_and_a_dead_one_not_at_all() {
        let interfaces = [
            ("corp0", "10.8.0.2", true, true),
            ("docker0", "172.17.0.1", true, false),
            ("Work VPN", "10.9.0.2", true, false),
            ("eth0", "192.168.7.7", false, false),
            ("eth1", "169.254.3.4", true, false),
            ("wlan0", "fe80::1", true, false),
            ("wlan0", "192.168.1.20", true, false),
        ];
        let found = ranked(interfaces.into_iter().map(|(name, ip, is_up, is_point_to_point)| {
            Interface { name: name.into(), ip: ip.parse().unwrap(), is_up, is_point_to_point }
        }));
        let found: Vec<_> = found.iter().map(IpAddr::to_string).collect();
        assert_eq!(found, ["192.168.1.20", "10.8.0.2", "172.17.0.1", "10.9.0.2"]);
    }
}
