//! How often something may be done, and by whom.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use crate::online::protocol::Timestamp;

/// So many times in a period, all at once or spread out. Each use runs up a debt of
/// its share of the period, and time pays the debt off.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    period: Duration,
    price: Duration,
    debt: Duration,
    reckoned: Timestamp,
}

impl Allowance {
    pub fn new(times: u32, period: Duration) -> Allowance {
        Allowance {
            period,
            price: period.checked_div(times).unwrap_or(period * 2),
            debt: Duration::ZERO,
            reckoned: Timestamp::default(),
        }
    }

    /// Uses it once, if there is any left.
    pub fn spend(&mut self, now: Timestamp) -> bool {
        (self.debt, self.reckoned) = (self.debt_at(now), now);
        let can_pay = self.debt + self.price <= self.period;
        if can_pay {
            self.debt += self.price;
        }
        can_pay
    }

    fn debt_at(&self, now: Timestamp) -> Duration {
        self.debt.saturating_sub(now.since(self.reckoned))
    }
}

/// Where a client is, as far as limits go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    /// One household has a whole /64 of IPv6 addresses, so those count as one.
    fn from(ip: IpAddr) -> Source {
        Source(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// An allowance for each source, which connecting again does not renew.
pub struct Allowances {
    fresh: Allowance,
    used: HashMap<Source, Allowance>,
}

impl Allowances {
    pub fn new(times: u32, period: Duration) -> Allowances {
        Allowances {
            fresh: Allowance::new(times, period),
            used: HashMap::new(),
        }
    }

    pub fn spend(&mut self, source: Source, now: Timestamp) -> bool {
        self.used.entry(source).or_insert(self.fresh).spend(now)
    }

    /// Forgets the sources that owe nothing.
    pub fn tidy(&mut self, now: Timestamp) {
        self.used.retain(|_, used| !used.debt_at(now).is_zero());
    }
}
