//! Stopwatches. Times are in seconds.

use std::hint::black_box;
use std::time::Instant;

pub fn once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let begun = Instant::now();
    let result = black_box(work());
    (begun.elapsed().as_secs_f64(), result)
}

/// The least time of several runs, and the first run's result. Allocating and freeing count.
/// Work that takes less than a second is repeated for a quarter of one, as `peers.py` does too.
pub fn best<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (mut least, result) = once(&mut work);
    let begun = Instant::now();
    while least < 1.0 && begun.elapsed().as_secs_f64() < 0.25 {
        least = least.min(once(|| drop(black_box(work()))).0);
    }
    (least, result)
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    percentile(samples, 50)
}

pub fn percentile(samples: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}
