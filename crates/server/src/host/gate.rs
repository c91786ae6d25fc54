//! Who is let in, and how much one address may have.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use http::{HeaderMap, header};

use crate::DAY;

/// An address may have this many sockets for each room that it may open in a day.
const SOCKETS_FOR_A_ROOM: usize = 3;

pub struct Gate {
    proxies: Vec<IpAddr>,
    most_sockets: usize,
    /// Each socket holds its address's.
    passes: Mutex<HashMap<IpAddr, Weak<IpAddr>>>,
    openings: DefaultKeyedRateLimiter<IpAddr>,
}

impl Gate {
    pub fn new(proxies: Vec<IpAddr>, rooms_a_day: NonZeroU32) -> Self {
        let one_more = Quota::with_period(Duration::from_millis(DAY) / rooms_a_day.get());
        let openings = RateLimiter::keyed(one_more.unwrap_or(Quota::per_second(rooms_a_day)).allow_burst(rooms_a_day));
        Self {
            proxies,
            most_sockets: SOCKETS_FOR_A_ROOM * rooms_a_day.get() as usize,
            passes: Mutex::default(),
            openings,
        }
    }

    /// The last address in `X-Forwarded-For` that a proxy of ours has vouched for. One household has a whole /64.
    fn address_of(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().filter_map(|list| list.to_str().ok());
        let (mut hops, mut address) = (lists.flat_map(|list| list.split(',')).rev(), peer.to_canonical());
        while (address.is_loopback() || self.proxies.contains(&address))
            && let Some(Ok(earlier)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
        {
            address = earlier.to_canonical();
        }
        match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        }
    }

    /// The visitor's address, to be held for as long as the socket, unless it has too many already.
    pub fn admit(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Arc<IpAddr>> {
        let address = self.address_of(peer, headers);
        let mut passes = self.passes.lock().unwrap_or_else(PoisonError::into_inner);
        let pass = passes.get(&address).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(address));
        passes.insert(address, Arc::downgrade(&pass));
        (Arc::strong_count(&pass) <= self.most_sockets).then_some(pass)
    }

    pub fn may_open_room(&self, address: &IpAddr) -> bool {
        self.openings.check_key(address).is_ok()
    }

    pub fn forget_idle_addresses(&self) {
        self.passes.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, pass| pass.strong_count() > 0);
        self.openings.retain_recent();
    }
}

/// A browser names the page that opens a socket, and only our own may. Other programs name none.
pub fn is_own_origin(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_ours = |page: &str| [text(header::HOST.as_str()), text("x-forwarded-host")].contains(&Some(page));
    text(header::ORIGIN.as_str()).is_none_or(|origin| origin.split_once("://").is_some_and(|(_, page)| is_ours(page)))
}

#[test]
fn only_our_own_proxies_are_believed() {
    let gate = Gate::new(vec!["10.0.0.1".parse().unwrap()], NonZeroU32::MIN);
    for (peer, forwarded, visitor) in [
        ("203.0.113.9", "192.0.2.1", "203.0.113.9"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        ("::ffff:127.0.0.1", "192.0.2.1, 10.0.0.1", "192.0.2.1"),
        ("10.0.0.1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
    ] {
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
        assert_eq!(gate.address_of(peer.parse().unwrap(), &headers).to_string(), visitor);
    }
}
