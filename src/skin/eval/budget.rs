//! Tracks the operations and time that a skin's scripts have used.

use crate::skin::{ScriptClock, limits::ScriptLimit};

/// The clock is read rarely, so that the results of short scripts never depend on timing.
const OPERATIONS_PER_CLOCK_CHECK: u64 = 2000;

pub struct ScriptBudget {
    clock: ScriptClock,
    limit: ScriptLimit,
    spent: u64,
    /// The clock's first reading.
    started: Option<f64>,
    paused: Option<f64>,
    out_of_time: bool,
}

impl ScriptBudget {
    pub fn new(limit: ScriptLimit, clock: ScriptClock) -> Self {
        Self { clock, limit, spent: 0, started: None, paused: None, out_of_time: false }
    }

    pub fn renew(&mut self, limit: ScriptLimit) {
        *self = Self::new(limit, self.clock);
    }

    /// Returns false once the budget is exceeded.
    pub fn spend(&mut self, operations: usize) -> bool {
        let checks = self.spent / OPERATIONS_PER_CLOCK_CHECK;
        self.spent += operations as u64;
        // Some of Rhai's single operations take thousands of times as long as others.
        if self.spent / OPERATIONS_PER_CLOCK_CHECK > checks {
            let now = (self.clock)();
            self.out_of_time |= now - *self.started.get_or_insert(now) > self.limit.seconds;
        }
        !self.out_of_time && self.spent <= self.limit.operations
    }

    /// The time from this to `resume` does not count.
    pub fn pause(&mut self) {
        self.paused = self.started.map(|_| (self.clock)());
    }

    pub fn resume(&mut self) {
        if let Some((started, paused)) = self.started.as_mut().zip(self.paused.take()) {
            *started += (self.clock)() - paused;
        }
    }

    /// Such as "2 seconds".
    pub fn exceeded_limit(&self) -> String {
        let ScriptLimit { operations, seconds } = self.limit;
        if self.out_of_time {
            format!("{seconds} seconds")
        } else {
            format!("{operations} operations")
        }
    }

    pub fn limit_message(&self) -> String {
        format!("the scripts are past the limit of {} in all", self.exceeded_limit())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

    #[test]
    fn only_the_time_outside_pauses_counts() {
        let limit = ScriptLimit { operations: u64::MAX, seconds: 2.0 };
        let mut budget = ScriptBudget::new(limit, || NOW.get());
        assert!(budget.spend(2000));
        NOW.set(1.0);
        budget.pause();
        NOW.set(60.0);
        budget.resume();
        assert!(budget.spend(2000));
        NOW.set(61.5);
        assert!(!budget.spend(2000));
    }
}
